import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ratingChangeOf } from '../../src/app/play/occasions.ts';
import { modePlace } from '../../src/app/routing/place.ts';
import { FIRST_RATING, rate } from '../../src/game/rating.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { actions } from '../../src/ui/game/actions.ts';
import { puzzleNotice, puzzleOnward } from '../../src/ui/game/puzzle-outcome.ts';
import { blunder, playWell, winDeal } from '../runs.ts';
import { noticeOf, sourcesOf, statsOf, wordsIn } from './words.ts';
import { backupFrom, importInto, settle, stored, winGame, World } from './world.ts';
import './helpers.ts';

const LADDER = '#mode=ladder';

const hint = (app) => app.play.coach.askHint();
const tally = ({ progress: { ladder } }) => ({ played: ladder.played, solved: ladder.solved });

/** Plays a puzzle in each of these ways, a second apart. */
async function climb(world, app, ...ways) {
  for (const way of ways) {
    world.time += 1000;
    await way(app);
    await settle();
    app.play.playOn();
  }
}

/** A player whose rating has found its level. */
async function placed(world = new World()) {
  const app = await world.tab(LADDER);
  await climb(world, app, ...Array(4).fill([winGame, blunder]).flat());
  return app;
}

test('the first eight puzzles announce no change, and Hint says what it costs', async () => {
  const world = new World();
  const app = await world.tab(LADDER);
  expect(wordsIn(actions(app.play, undefined, true, {}))).toContain('Hint counts as a miss');
  for (let played = 0; played < 8; played++) {
    expect(noticeOf(app).text).toContain('finding its level');
    winGame(app);
    expect([noticeOf(app).text, ratingChangeOf(app.play, app.progress)]).toEqual([
      'Solved! Your rating is finding its level.',
      undefined,
    ]);
    app.play.playOn();
  }
});

test('a hint that the player left before seeing is no miss', async () => {
  const app = await new World().tab(LADDER);
  const answer = app.worker.hold();
  playWell(app);
  void app.play.coach.askHint();
  await app.goTo(modePlace('ten'));
  answer();
  await settle();
  expect(tally(app).played).toBe(0);
});

describe('a puzzle', () => {
  test('that is solved raises the rating, says by how much, and leads to another', async () => {
    const world = new World();
    const app = await placed(world);
    // As after play with the clock a year ahead.
    world.time -= 365 * 86_400_000;
    const [{ rated }, before] = [app.play.game, statsOf(app).Rating];
    expect(puzzleOnward(sourcesOf(app))).toBeUndefined();
    winGame(app);
    expect(noticeOf(app).text).toContain(
      `Solved! Your rating goes up by ${statsOf(app).Rating - before}.`,
    );
    expect(app.navigation.screen).toBeUndefined();
    puzzleOnward(sourcesOf(app)).run();
    expect(app.play.game.rated.puzzle).not.toBe(rated.puzzle);
  });

  test.each([
    ['a losing move', blunder, 'mistake'],
    ['a hint', hint, 'hint'],
  ])('is missed at once by %s, may be finished, and comes back', async (_, miss, advice) => {
    const world = new World();
    const app = await world.tab(LADDER);
    const { rated, rules, start } = app.play.game;
    await miss(app);
    await settle();
    const { value } = rate(FIRST_RATING, rated.rating, false);
    expect([statsOf(app).Rating, app.play.coach.advice.kind]).toEqual([value, advice]);
    expect(puzzleNotice(sourcesOf(app), { text: 'Look.' }).text).toBe(
      'Look. Your rating is finding its level.',
    );
    world.time++;
    winGame(app);
    expect([statsOf(app).Rating, noticeOf(app).text]).toEqual([value, 'Cleared, after a miss.']);
    const { ownPuzzles } = await stored(world);
    expect(ownPuzzles).toMatchObject([{ board: makeNotation(rules, start), solved: false }]);
  });

  test('cannot be passed over by Restart, nor missed by a second Undo', async () => {
    const app = await new World().tab(LADDER);
    const { play } = app;
    const { start } = play.game;
    app.profile.change({ relaxed: true });
    for (const act of [playWell, playWell, () => play.undo(), () => play.undo()]) {
      act(app);
      await settle();
    }
    expect(play.game.moves).toHaveLength(1);
    play.restart();
    play.playOn();
    expect([play.game.start, tally(app).played]).toEqual([start, 0]);
  });

  test('that comes back from a backup is not rated again, nor said to be', async () => {
    const world = new World();
    const app = await world.tab(LADDER);
    const { id } = app.play.game;
    const file = await backupFrom(app);
    await climb(world, app, blunder);
    await importInto(app, file);
    expect(app.play.game).toMatchObject({ id, assisted: false });
    world.time++;
    winGame(app);
    expect([tally(app), noticeOf(app).text]).toEqual([
      { played: 1, solved: 0 },
      expect.stringContaining('changes nothing'),
    ]);
  });
});

/** Each may come between a move and the coach's verdict on it. */
const ESCAPES = {
  undo: ({ app }) => app.play.undo(),
  restart: ({ app }) => app.play.restart(),
  bringBack: ({ app }) => app.play.bringBack(),
  reload: async (run) => {
    // The old page's question is never answered.
    if (run.answer) run.answer = () => {};
    run.app = await run.world.reload(run.app);
  },
  secondTab: async (run) => (run.app = await run.world.tab(LADDER)),
  leave: async ({ app }) => {
    await app.goTo(modePlace('ten'));
    await app.goTo(modePlace('ladder'));
  },
};

/** Against a model that knows only how each puzzle was first dealt with. */
async function countsOnceOver(actions) {
  const world = new World();
  const run = { world, app: await world.tab(LADDER) };
  const outcomes = new Map();
  let file;
  const ways = { blunder, hint, solve: winGame, step: playWell };
  for (const [action, escape] of actions) {
    const { app } = run;
    const { id, outcome, position } = app.play.game;
    world.time++;
    run.answer = escape && action !== 'hint' ? app.worker.hold() : undefined;
    if (action === 'next' && app.play.hasNextBoard) app.play.playOn();
    if (action === 'export') file = await backupFrom(app);
    if (action === 'import' && file) await importInto(app, file);
    const canBlunder = position.board === app.play.game.start;
    if (ways[action] && outcome === 'playing' && (action !== 'blunder' || canBlunder)) {
      await ways[action](app);
      const isWon = app.play.game.outcome === 'won';
      if (!outcomes.has(id) && (isWon || action !== 'step')) outcomes.set(id, isWon);
    }
    await settle();
    await ESCAPES[escape]?.(run);
    run.answer?.();
    await settle();
    const solved = [...outcomes.values()].filter(Boolean).length;
    expect(tally(run.app)).toEqual({ played: outcomes.size, solved });
  }
  return run;
}

describe('a miss is neither dodged nor counted twice', () => {
  test.each(Object.keys(ESCAPES))('by %s, before the verdict or after', async (escape) => {
    const { app } = await countsOnceOver([['blunder', escape], ['wait', escape], ['solve']]);
    expect(tally(app)).toEqual({ played: 1, solved: 0 });
  });

  test('by a tab that slept through it', async () => {
    const world = new World();
    const app = await world.tab(LADDER);
    const frozen = await world.tab(LADDER, { isFrozen: true });
    await climb(world, app, blunder);
    world.time++;
    winGame(frozen);
    await settle();
    expect([app, frozen].map(tally)).toEqual(Array(2).fill({ played: 1, solved: 0 }));
  });

  test('over any order of play', async () => {
    const actions = ['blunder', 'hint', 'solve', 'step', 'next', 'next', 'export', 'import'];
    const turn = fc.tuple(
      fc.constantFrom(...actions),
      fc.constantFrom(undefined, ...Object.keys(ESCAPES)),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(turn, { minLength: 4, maxLength: 10 }), async (turns) => {
        await countsOnceOver(turns);
      }),
      { numRuns: 20 },
    );
  });
});

test('two devices’ backups merge to one curve, with no attempt lost or doubled', async () => {
  const worlds = [new World(), new World()];
  const [phone, laptop] = await Promise.all(worlds.map((world) => world.tab(LADDER)));
  await climb(worlds[0], phone, winGame, blunder);
  await importInto(laptop, await backupFrom(phone));
  // Both now have the same puzzle, which the phone is the first to play.
  worlds[1].time = worlds[0].time + 500;
  await climb(worlds[0], phone, hint, winGame);
  await climb(worlds[1], laptop, winGame, winGame, blunder);
  const files = [await backupFrom(phone), await backupFrom(laptop)];
  for (const file of files) await importInto(phone, file);
  for (const file of files.toReversed()) await importInto(laptop, file);
  expect(tally(phone)).toEqual({ played: 6, solved: 3 });
  expect(laptop.progress.ladder.curve).toEqual(phone.progress.ladder.curve);
});

test('slow storage shows no rating until it is whole, and loses no attempt meanwhile', async () => {
  const world = new World();
  const first = await world.tab(LADDER);
  await climb(world, first, winGame, blunder);
  await settle();
  world.database.slow = /^attempts\/0$/;
  const app = await world.reload(first);
  winGame(app);
  expect(statsOf(app)).toEqual({ Rating: undefined, Solved: undefined });
  expect(noticeOf(app).text).toBe('Solved!');
  world.database.release();
  await settle();
  expect(tally(app)).toEqual({ played: 3, solved: 2 });
});

describe('said once', () => {
  test.each([
    [7, ['Try Ladder', undefined]],
    [6, [undefined, undefined]],
  ])('the invitation, after %i wins in ten Classic games', async (wins, expected) => {
    const app = await new World().tab();
    for (let at = 1; at < 10; at++) {
      const result = { id: `${at}`, mode: 'classic', at, left: 0, assisted: at >= wins };
      app.records.results.add(new Map([[result.id, result]]));
    }
    app.worker.hold();
    const offers = [];
    for (let games = 0; games < 2; games++) {
      winDeal(app);
      await settle();
      app.play.playOn();
      offers.push(noticeOf(app).actions[0]?.label);
    }
    expect(offers).toEqual(expected);
  });
});

describe('with a second tab on the puzzle, a miss is explained in the tab that made it', () => {
  test.each([
    ['this tab', [0], [1]],
    ['the other tab', [1], [0]],
    ['both at once', [0, 1], []],
    ['both at once, the other first', [1, 0], []],
  ])('when it is taken back by %s', async (_, sooner, later) => {
    const world = new World();
    const tabs = [await world.tab(LADDER), await world.tab(LADDER)];
    const releases = tabs.map(({ worker }) => worker.hold());
    blunder(tabs[0]);
    for (const turn of [[], sooner, later]) {
      for (const index of turn) releases[index]();
      await settle();
    }
    const [own, other] = tabs.map(({ play }) => play);
    expect(own.coach.advice).toMatchObject({ kind: 'mistake', isFirstHelp: true });
    expect(other.coach.advice).toBeUndefined();
    expect(other.game.moves).toEqual(own.coach.advice.earlier.moves);
    for (const tab of tabs) expect(tally(tab)).toEqual({ played: 1, solved: 0 });

    playWell(tabs[1]);
    await settle();
    expect(own.coach.advice).toBeUndefined();
  });
});

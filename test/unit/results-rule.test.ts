/** The four sentences of docs/rules.md, "What counts", over any order of play. */
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { rivalryOf } from '../../src/app/play/rivalry.ts';
import { isRunOver } from '../../src/game/run.ts';
import { orUndefined } from '../../src/platform/or-undefined.ts';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { blunder } from '../runs.ts';
import { captionIn, noticeOf, sharedFrom, statsOf } from './words.ts';
import {
  backupFrom,
  importInto,
  loseGame,
  playAny,
  POSITION,
  settle,
  winGame,
  World,
} from './world.ts';

// Small boards keep it quick, and the rule does not depend on their size.
vi.mock('../../src/deals/daily.ts', () => ({ dailyBoard: () => parseBoard(classic, POSITION) }));
vi.mock('../../src/deals/stages.ts', () => ({
  dealStage: () => ({ board: parseBoard(lines, '810039200-0300703'), spentAdds: 5 }),
}));

const inPlay = (act) => (run) => run.app.play.game.outcome === 'playing' && act(run.app);
const tryTo = (act) => inPlay((app) => orUndefined(() => act(app)));

const ACTIONS = {
  move: inPlay(playAny),
  win: tryTo(winGame),
  lose: tryTo((app) => (blunder(app), app.play.isCoached || loseGame(app))),
  undo: ({ app }) => app.play.undo(),
  next: ({ app }) => app.play.hasNextBoard && app.play.playOn(),
  restart: ({ app }) => app.play.restart(),
  replay: ({ app }) => ['won', 'lost'].includes(app.play.standing) && app.play.replay(),
  reload: async (run) => (run.app = await run.world.reload(run.app)),
  secondTab: async (run) => (run.app = await run.world.tab(run.link)),
  export: async (run) => (run.file = await backupFrom(run.app)),
  import: (run) => run.file && importInto(run.app, run.file),
};

/** Calls `check` after each action of many games. */
function inAnyOrder(link, check) {
  const names = fc.constantFrom(...Object.keys(ACTIONS), 'win', 'lose', 'next');
  const property = fc.asyncProperty(
    fc.array(names, { minLength: 12, maxLength: 20 }),
    async (actions) => {
      const world = new World();
      const run = { world, link, app: await world.tab(link), seen: [] };
      for (const name of actions) {
        world.time += 1000;
        await ACTIONS[name](run);
        await settle();
        await run.app.progress.load();
        await check(run.app, run.seen);
      }
    },
  );
  return fc.assert(property, { seed: 29, numRuns: 25 });
}

test.each(['lines', 'survival'])(
  'every ending of a run of %s counts as it was seen, for good',
  (mode) =>
    inAnyOrder(`#mode=${mode}&seed=otter7&beat=1`, async (app, endings) => {
      const { play, progress } = app;
      const { Score: score, Best: best } = statsOf(app);
      if (isRunOver(play.game)) {
        const helped = captionIn(app).includes('with help');
        const { run } = play.game;
        expect(rivalryOf(play).mine).toEqual({ value: score, helped });
        expect((await sharedFrom(app)).url).toMatch(
          new RegExp(`beat=${score}${helped ? 'h' : ''}&re=1$`),
        );
        if (endings.some(({ began }) => began < run.began)) expect(helped).toBe(true);
        endings.push({ score, helped, began: run.began });
      }
      const listed = progress.runsIn(mode);
      for (const ending of endings) expect(listed).toContainEqual(expect.objectContaining(ending));
      expect(best).toBeGreaterThanOrEqual(Math.max(score, ...listed.map((run) => run.score)));
    }),
);

test('a Daily’s first clear is final, and any later play says so', () =>
  inAnyOrder('#mode=daily&date=2026-12-25', async (app, clears) => {
    const { play, progress } = app;
    if (clears.length === 0 && play.standing !== 'won') return;
    clears.push([progress.resultAt(play.place).clear, await sharedFrom(app)]);
    expect(clears.at(-1)).toEqual(clears[0]);
    if (play.standing === 'playing') expect(noticeOf(app).text).toContain('first result stands');
  }));

test('a rated puzzle moves the rating once, and playing it again says so', () =>
  inAnyOrder('#mode=ladder', (app, seen) => {
    const { play, progress } = app;
    const { curve } = progress.ladder;
    const decided = new Set(seen.flatMap(({ id }) => id ?? []));
    expect(curve.slice(0, seen.at(-1)?.curve.length ?? 0)).toEqual(seen.at(-1)?.curve ?? []);
    if (play.standing !== 'playing') decided.add(play.game.id);
    else if (decided.has(play.game.id)) expect(noticeOf(app).text).toContain('changes nothing');
    expect(progress.ladder.played).toBe(decided.size);
    seen.push({ curve, id: play.standing === 'playing' ? undefined : play.game.id });
  }));

test('lose the Daily, Undo, Restart and win is the second try', async () => {
  const app = await new World().tab('#mode=daily');
  blunder(app);
  loseGame(app);
  app.play.undo();
  app.play.restart();
  winGame(app);
  expect((await sharedFrom(app)).url).toMatch(/beat=0t2$/);
});

test('a review does not relabel a finished try, but marks the next', async () => {
  const app = await new World().tab('#mode=daily');
  blunder(app);
  loseGame(app);
  const shared = await sharedFrom(app);
  app.play.debrief.review(() => {});
  await settle();
  expect(await sharedFrom(app)).toEqual(shared);
  app.play.restart();
  winGame(app);
  expect((await sharedFrom(app)).url).toMatch(/beat=0t2h$/);
});

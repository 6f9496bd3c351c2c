import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { rivalryOf } from '../../src/app/play/rivalry.ts';
import { parseLink, parseSlot } from '../../src/app/routing/links.ts';
import { fragmentOf, modePlace, slotOf } from '../../src/app/routing/place.ts';
import { compareScores } from '../../src/game/challenge.ts';
import { classic } from '../../src/rules/classic.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { rivalry } from '../../src/ui/screens/ending/rivalry.ts';
import { blunder, clearStage, loseStage, playRun, playWell } from '../runs.ts';
import { captionIn, sharedFrom, wordsIn } from './words.ts';
import { backupFrom, faultsOf, loseGame, POSITION, settle, winGame, World } from './world.ts';
import './helpers.ts';

// A full deal takes a second to study, and a challenge does not depend on its size.
vi.mock('../../src/deals/daily.ts', async (original) => ({
  ...(await original()),
  dailyBoard: () => parseBoard(classic, POSITION),
}));

async function survive(app, solved) {
  for (const way of [...Array(solved).fill(winGame), blunder, blunder, blunder]) {
    if (app.play.hasNextBoard) app.play.playOn();
    way(app);
    await settle();
  }
}

/** For each mode, a way to play it badly and a way to do better. */
const KINDS = [
  ['lines', (app) => playRun(app, 0), (app) => playRun(app, 1)],
  ['survival', (app) => survive(app, 1), (app) => survive(app, 2)],
  ['daily', (app) => (blunder(app), loseGame(app)), winGame],
  ['daily-lines', loseStage, clearStage],
];

const both = ({ play }) => rivalryOf(play);

async function finish(app, way) {
  await way(app);
  await settle();
  return (await sharedFrom(app)).url;
}

async function follow(app, link) {
  app.address.type(link);
  await settle();
}

async function recordsIn(app) {
  const { best, runs, results } = JSON.parse(await (await backupFrom(app)).text());
  return { best, runs, results };
}

describe.each(KINDS)('a challenge in %s', (mode, badly, well) => {
  const open = (world = new World()) => world.tab(`#mode=${mode}`);

  test('goes to a friend on the same boards, and their answer comes back', async () => {
    const sender = await open();
    const { start } = sender.play.game;
    const friend = await new World().tab(await finish(sender, badly));
    expect([friend.play.game.start, both(friend)]).toEqual([start, undefined]);
    const answer = await finish(friend, well);
    const {
      mine,
      rival: { score: theirs },
    } = both(friend);
    expect(compareScores(mine, theirs)).toBe('ahead');
    await follow(sender, answer);
    expect(both(sender)).toEqual({ mine: theirs, rival: { score: mine, answers: theirs } });
    expect(sender.navigation.screen.name).toBe('challenge');
  });

  test('leaves the friend’s own game and records as they were', async () => {
    const world = new World();
    const link = await finish(await open(), well);
    const friend = await open(world);
    playWell(friend);
    const [{ game }, before] = [friend.play, await (await backupFrom(friend)).text()];
    await follow(friend, link);
    expect(friend.play.place.rival).toBeDefined();
    expect(JSON.parse(await (await backupFrom(friend)).text())).toMatchObject({
      ...JSON.parse(before),
      friends: [{ theirs: friend.play.place.rival.score }],
    });
    const { play } = await world.tab();
    expect([play.game, play.place.rival]).toEqual([game, undefined]);
  });

  test('counts as the friend’s own play, and the result to beat as nothing', async () => {
    const link = await finish(await open(), well);
    const apps = [await new World().tab(link), await new World().tab(link.split('&beat')[0])];
    for (const app of apps) await finish(app, badly);
    const [challenged, alone] = await Promise.all(apps.map(recordsIn));
    expect([challenged.best, challenged.runs]).toEqual([alone.best, alone.runs]);
    expect(challenged.best[mode]).toBeGreaterThan(0);
  });
});

test.each(KINDS.slice(0, 2))(
  'known boards in %s count with help, beside the first result',
  async (mode, badly, well) => {
    const app = await new World().tab(`#mode=${mode}`);
    const link = await finish(app, badly);
    const [first] = app.progress.runsIn(mode);
    await follow(app, link);
    expect(await finish(app, well)).toBe(link.replace(/\d+$/, `${app.play.score}h&re=$&`));
    expect(app.progress.runsIn(mode)).toMatchObject([
      { score: app.play.score, helped: true },
      first,
    ]);
  },
);

test('a run that is still going is not yet compared, but says when it is ahead, and can reply', async () => {
  const link = '#mode=lines&seed=otter7';
  const [behind, ahead] = [
    await new World().tab(`${link}&beat=99999`),
    await new World().tab(`${link}&beat=5`),
  ];
  for (const app of [behind, ahead]) {
    clearStage(app);
    expect([app.navigation.screen.name, both(app)]).toEqual(['ending', undefined]);
  }
  const sent = `${link}&beat=${ahead.play.score}`;
  for (const [app, caption, url, waiting] of [
    [behind, 'Stage 1', sent, 1],
    [ahead, 'Stage 1 · You are ahead!', `${sent}&re=5`, 0],
  ]) {
    await app.progress.load();
    expect([captionIn(app), (await sharedFrom(app)).url, app.friends.waiting.length]).toEqual([
      caption,
      url,
      waiting,
    ]);
  }
});

test.each(KINDS.filter(([mode]) => mode !== 'survival'))(
  'help in %s is said on either side',
  async (mode, _, well) => {
    const sender = await new World().tab(`#mode=${mode}`);
    await sender.play.coach.askHint();
    const friend = await new World().tab(await finish(sender, well));
    await follow(sender, await finish(friend, well));
    const [helped, clean] = ['[^h]+ with help', '[^h]+'];
    const sides = (mine, theirs) =>
      new RegExp(`^It is a tie. You ${mine} Your friend says ${theirs}$`);
    expect(wordsIn(rivalry(both(friend), friend.friends))).toMatch(sides(clean, helped));
    expect(wordsIn(rivalry(both(sender), sender.friends))).toMatch(sides(helped, clean));
  },
);

test('in Daily, fewer numbers left is better, and then fewer tries', () => {
  const compared = [
    [0, 3],
    [2, 1],
    [2, 2],
    [2, 3],
    [4, 1],
  ].map(([value, tries]) => compareScores({ value, tries }, { value: 2, tries: 2 }));
  expect(compared).toEqual(['ahead', 'ahead', 'level', 'behind', 'behind']);
});

describe('the link', () => {
  const RUN = '#mode=lines&seed=otter7';
  const DAY = '#mode=daily&date=2026-12-25';

  test.each([
    `${RUN}&beat=2340h.`,
    `${RUN}&beat=2340h)`,
    `${RUN}&beat=2340h%20`,
    `${RUN}&beat=2340h?utm_source=chat&fbclid=IwAR0`,
    '#MODE=LINES&SEED=OTTER7&BEAT=2340H',
    '#beat=2340h&seed=otter7&mode=lines',
    '#mode=lines&amp;seed=otter7&amp;beat=2340h',
    '#mode%3Dlines%26seed%3Dotter7%26beat%3D2340h',
    '#mode=lines&seed=ott%0Aer7&beat=23\u200b40h',
  ])('is read whole from %s', (link) => {
    expect(fragmentOf(parseLink(link))).toBe(`${RUN}&beat=2340h`);
  });

  test.each([
    ...['', '-5', '1e9', '2.5', 'NaN', '0t2', '9'.repeat(10), '9'.repeat(5000), '<b>1</b>'].map(
      (beat) => [RUN, beat],
    ),
    ...['85t1', '0t0', '0t', '420', '0t99999'].map((beat) => [DAY, beat]),
    ['#mode=survival&seed=otter7', '10001'],
    ['#mode=daily-lines&date=2026-12-25', '10001'],
    ['#mode=lines', '2340'],
    ['#mode=ten&level=2', '300'],
  ])('opens %s without a result that cannot be true (%#)', (boards, beat) => {
    expect(parseLink(`${boards}&beat=${beat}`)).toEqual(parseLink(boards));
  });

  test.each([
    ['#mode=lines&seed=', 'linkSeed'],
    ['#mode=lines&seed=<img src=x>', 'linkSeed'],
    ['#mode=survival&seed=otter/7', 'linkSeed'],
    [`#mode=survival&seed=${'a'.repeat(41)}`, 'linkSeed'],
    [`#mode=lines&seed=${'a'.repeat(30_000)}`, 'linkTooLong'],
    ['#mode=lines&sede=otter7', 'linkUnreadPart'],
    [`${RUN}&seed=heron2`, 'linkRepeatedOption'],
    [`${RUN}&board=19`, 'linkMisplacedOption'],
    ['#mode=ladder&seed=otter7', 'linkMisplacedOption'],
  ])(
    'with a bad seed names the cause, and opens the player’s own game (%#)',
    async (link, cause) => {
      expect(() => parseLink(link)).toThrow(cause);
      const app = await new World().tab(link);
      expect([faultsOf(app), app.play.place]).toEqual([['badLink'], modePlace('classic')]);
    },
  );

  test('with any seed and result is refused by name, or has a save that can be read back', () => {
    const text = fc.oneof(
      fc.string(),
      fc.string({ unit: 'grapheme', maxLength: 2 }),
      fc.nat().map(String),
    );
    fc.assert(
      fc.property(text, text, (seed, beat) => {
        let place;
        try {
          place = parseLink(`#mode=lines&seed=${seed}&beat=${beat}`);
        } catch (error) {
          return void expect(error).toBeInstanceOf(Refusal);
        }
        expect(parseLink(fragmentOf(place))).toEqual(place);
        expect(parseSlot(slotOf(place)).seed).toBe(place.seed);
      }),
    );
  });
});

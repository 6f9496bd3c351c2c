import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOfDuel, rivalryOf, startRematch } from '../../src/app/play/rivalry.ts';
import { friends } from '../../src/app/records/friends.ts';
import { findLink, parseLink } from '../../src/app/routing/links.ts';
import { fragmentOf, slotOf } from '../../src/app/routing/place.ts';
import { compareScores, readScore, tidyName } from '../../src/game/challenge.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
import { rivalry } from '../../src/ui/screens/ending/rivalry.ts';
import { blunder, loseStage } from '../runs.ts';
import { sharedFrom, wordsIn } from './words.ts';
import { backupFrom, faultsOf, importInto, playAny, settle, winGame, World } from './world.ts';

const DAY = '#mode=daily&date=2026-12-25';
const RUN = '#mode=survival&seed=otter7';

async function player(name, world = new World()) {
  const app = await world.tab();
  app.profile.change({ name });
  await app.progress.load();
  return app;
}

async function survive(app, solved) {
  for (const way of [...Array(solved).fill(winGame), blunder, blunder, blunder]) {
    if (app.play.hasNextBoard) app.play.playOn();
    way(app);
    await settle();
  }
  return (await sharedFrom(app)).url;
}

const open = async (app, link) => (await app.openLink(link), settle());
const shown = (app, latest) =>
  wordsIn(rivalry(rivalryOf(app.play), app.friends, latest)).replace(/\p{Cf}/gu, '');

test('a challenge, its reply and a rematch leave both with the same tally, and nothing waiting', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  await open(ann, RUN);
  await open(bo, await survive(ann, 1));
  expect(bo.friends.waiting).toMatchObject([{ friend: 'Ann', mine: undefined }]);
  const reply = await survive(bo, 2);
  expect([reply, shown(bo)]).toEqual([
    `${RUN}&by=Bo&beat=2&re=1`,
    'You are ahead! You 2 Ann 1 You and Ann: 1 to 0',
  ]);

  ann.play.restart();
  for (const app of [ann, ann, await new World().tab('', { isWelcomed: false })]) {
    await open(app, reply);
    expect([app.navigation.screen.name, shown(app)]).toEqual([
      'challenge',
      'Bo won this one. You 1 Bo 2 You and Bo: 0 to 1',
    ]);
  }
  await startRematch(ann);
  expect([ann.play.place.seed === 'otter7', ann.friends.waiting.length]).toEqual([false, 1]);
  await open(bo, await survive(ann, 1));
  await open(ann, await survive(bo, 0));
  expect([ann, bo].map(({ friends }) => [friends.tallies, friends.waiting])).toEqual([
    [[{ friend: 'Bo', won: 1, lost: 1 }], []],
    [[{ friend: 'Ann', won: 1, lost: 1 }], []],
  ]);
});

test('Play on a Daily’s reply leaves that Daily open, in a new browser too', async () => {
  const app = await new World().tab(`${DAY}&by=Bo&beat=0t1&re=0t2`, { isWelcomed: false });
  for (const name of ['challenge', 'welcome']) {
    expect(app.navigation.screen.name).toBe(name);
    app.navigation.dismiss();
    await settle();
  }
  expect([app.navigation.screen, slotOf(app.play.place)]).toEqual([undefined, 'daily/2026-12-25']);
});

test('a link counts once over two devices, and a forgotten friend is gone from both tabs and the backup', async () => {
  const world = new World();
  const [phone, laptop] = [await player('', world), await player('')];
  await open(phone, `${DAY}&by=Ann&beat=0t2&re=0t1`);
  await open(laptop, `${DAY}&by=ANN&beat=0t2&re=0t1`);
  await importInto(phone, await backupFrom(laptop));
  expect(phone.friends.tallies).toEqual([{ friend: 'Ann', won: 1, lost: 0 }]);
  expect(phone.progress.results.playedIn('daily')).toEqual([]);

  const stale = await world.tab('', { isFrozen: true });
  await stale.progress.load();
  phone.friends.forget('Ann');
  await settle();
  await open(stale, `${RUN}&by=Bo&beat=3`);
  expect(stale.friends.tallies.map(({ friend }) => friend)).toEqual(['Bo']);
  expect(await (await backupFrom(phone)).text()).not.toMatch(/Ann/i);
});

test('a challenge waits until it is answered, and leads back to its boards', async () => {
  const app = await player('');
  app.worker.hold();
  await open(app, '#mode=daily-lines&date=2026-12-25&by=Ann&beat=900&plus=l0');
  const { place } = app.play;
  loseStage(app);
  await settle();
  app.play.restart();
  playAny(app);
  await open(app, '#mode=ten');
  expect(placeOfDuel(app.friends.waiting[0])).toEqual(place);
  await app.goTo(place);
  expect(shown(app)).toMatch(/^Ann is ahead. You [\d,]+ \d+ left Ann 900 cleared/);
  await sharedFrom(app);
  expect(app.friends.waiting).toEqual([]);
});

test('a worse try at a day leaves the best one against the friend, on screen and in the reply', async () => {
  const app = await player('Bo', Object.assign(new World(), { time: +new Date('2027-01-01') }));
  app.worker.hold();
  await open(app, '#mode=daily&date=2026-12-31&by=Ann&beat=8t1');
  for (const choice of [0, -1]) {
    app.play.restart();
    while (app.play.standing === 'playing')
      app.play.move(legalPairs(classic, app.play.game.position.board).at(choice));
    await settle();
  }
  const { sequence, game, context } = app.play;
  const latest = sequence.challengeScore(game, context);
  expect(latest).toMatchObject({ value: 12, tries: 2 });
  expect((await sharedFrom(app)).url).toContain('beat=6t1&re=8t1');
  expect(shown(app, latest)).toBe(
    'You are ahead! Your best try 6 left Ann 8 left You and Ann: 1 to 0',
  );
});

test('the player’s own link makes no friend, after a better play or on another device', async () => {
  const [ann, laptop] = [await player('Ann'), await player('ann')];
  await open(ann, RUN);
  const link = await survive(ann, 0);
  ann.play.restart();
  await survive(ann, 1);
  for (const app of [ann, laptop]) {
    await open(app, link);
    expect([app.friends.tallies, app.friends.waiting]).toEqual([[], []]);
  }
});

test('a link with no name is the player’s own only if its whole result is', async () => {
  const app = await player('');
  app.worker.hold();
  await open(app, '#mode=daily-lines');
  loseStage(app);
  const { url } = await sharedFrom(app);
  app.profile.change({ name: 'Ann' });
  await open(app, url);
  expect(app.friends.waiting).toEqual([]);
  app.profile.change({ name: '' });
  await open(app, url.replace(/l\d+$/, 'l0'));
  expect(app.friends.waiting).toMatchObject([{ theirs: { left: 0 } }]);
});

test('Rematch pressed again leads to the boards that are waiting', async () => {
  const ann = await player('Ann');
  const seeds = new Set();
  for (let press = 0; press < 2; press++) {
    await open(ann, `${RUN}&by=Bo&beat=2&re=1`);
    await startRematch(ann);
    seeds.add(ann.play.place.seed);
  }
  expect([seeds.size, seeds.has('otter7'), ann.friends.waiting.length]).toEqual([1, false, 1]);
});

test('a better play after the reply changes neither tally until it too is answered', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  const tallies = () =>
    [ann, bo].map(({ friends }) => [friends.tallies[0].won, friends.tallies[0].lost].join());
  await open(ann, RUN);
  await open(bo, await survive(ann, 0));
  await open(ann, await survive(bo, 1));
  ann.play.restart();
  await open(bo, await survive(ann, 2));
  expect(tallies()).toEqual(['0,1', '1,0']);
  await open(ann, (await sharedFrom(bo)).url);
  expect(tallies()).toEqual(['1,0', '0,1']);
});

test('a rematch that was sent twice counts as the one that was answered', async () => {
  const [ann, bo] = [await player('Ann'), await player('Bo')];
  await open(ann, `${RUN}&by=Bo&beat=1&re=1`);
  await startRematch(ann);
  const first = await survive(ann, 0);
  ann.play.restart();
  await open(bo, await survive(ann, 2));
  await open(bo, first);
  await open(ann, await survive(bo, 1));
  expect([ann, bo].map(({ friends }) => friends.tallies)).toEqual([
    [{ friend: 'Bo', won: 0, lost: 1 }],
    [{ friend: 'Ann', won: 1, lost: 0 }],
  ]);
});

test('a name with a hidden character between its words is there after a reload', async () => {
  const world = new World();
  await open(await player('', world), `${RUN}&by=Ann%20%E2%80%8F%20Lee&beat=1&re=2`);
  const app = await player('', world);
  expect([app.friends.tallies, faultsOf(app)]).toEqual([
    [{ friend: 'Ann Lee', won: 1, lost: 0 }],
    [],
  ]);
});

test('replies opened in two tabs that cannot save are both there after a reload', async () => {
  const world = new World();
  const tabs = [await player('', world), await player('', world)];
  await open(tabs[0], `${RUN}&by=Ann&beat=1&re=2`);
  world.database.broken = ['append'];
  await open(tabs[0], `${RUN}&by=Bo&beat=1&re=2`);
  await open(tabs[1], `${RUN}&by=Cy&beat=1&re=2`);
  world.channels = [];
  world.database.broken = [];
  const { friends } = await player('', world);
  expect(friends.tallies.map(({ friend }) => friend).sort()).toEqual(['Ann', 'Bo', 'Cy']);
});

test.each([
  ['0t1c9', '0t1c8', 'ahead'],
  ['0t2c20', '0t1c2', 'behind'],
  ['0t1c9', '0t1', 'level'],
  ['90l0', '900l4', 'ahead'],
  ['90l0', '900', 'behind'],
])('%s against %s is %s', (mine, theirs, outcome) => {
  const contest = { by: mine.includes('t') ? 'tries' : 'score', most: 1000 };
  expect(compareScores(readScore(mine, contest), readScore(theirs, contest))).toBe(outcome);
});

test('any name goes through a link as it was typed', () => {
  const names = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('A&b=c#d?', '100%25', '<b>Zoë</b>', '👩‍👩‍👧 (x).', 'a+b'),
  );
  fc.assert(
    fc.property(names.map(tidyName).filter(Boolean), (name) => {
      expect(tidyName(name)).toBe(name);
      const place = {
        ...parseLink(DAY),
        rival: { score: { value: 0, tries: 1, helped: false, chain: 7 }, name },
      };
      for (const link of [fragmentOf(place), `#${encodeURIComponent(fragmentOf(place).slice(1))}`])
        expect(parseLink(findLink(`Look: https://example.org/${link}!`))).toEqual(place);
    }),
    { seed: 32 },
  );
});

test.each([
  [`by=${'x'.repeat(30_000)}&beat=0t1`, 'x'.repeat(20), []],
  ['by=%E3%81&beat=0t1&plus=c99&re=oops', '%E3%81', []],
  ['by=%00%E2%80%AE&beat=0t1&beat=2t2', undefined, []],
  [`by=Ann&beat=${'9'.repeat(30_000)}`, undefined, ['resultDropped']],
])('a mangled name or result still opens the boards (%#)', async (options, name, faults) => {
  const app = await new World().tab(`${DAY}&${options}`);
  expect([slotOf(app.play.place), app.play.place.rival?.name, faultsOf(app)]).toEqual([
    'daily/2026-12-25',
    name,
    faults,
  ]);
});

test('the oldest results make way at the limit', () => {
  const duels = Array.from({ length: 10_001 }, (_, at) => ({
    slot: `lines/seed/${at}`,
    friend: 'Ann',
    at,
  }));
  expect(friends.absorb(duels.slice(0, -1), duels.slice(-1))).toEqual(duels.slice(1));
});

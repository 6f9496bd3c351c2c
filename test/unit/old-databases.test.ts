import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dayOf } from '../../src/app/modes/sequences/days.ts';
import { FORMAT_VERSION } from '../../src/app/records/schema.ts';
import { parseLink, parseSlot } from '../../src/app/routing/links.ts';
import { dayPlace, fragmentOf, modePlace, ownPlace } from '../../src/app/routing/place.ts';
import { livesLeft } from '../../src/game/run.ts';
import { migrated } from './migrated.ts';
import { backupFrom, faultsOf, importInto, playAny, settle, World } from './world.ts';

const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8'));
const inOrder = ({ results, ...rest }) => ({
  ...rest,
  results: results.toSorted((a, b) => a.id.localeCompare(b.id)),
});

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
  'a version %i database holds all that the backup of that version does',
  async (version) => {
    const app = await new World(fixture(`database-v${version}`)).tab('#mode=ten&board=55');
    const exported = JSON.parse(await (await backupFrom(app)).text());
    const expected = migrated(fixture(`backup-v${version}`));
    expect(inOrder(exported)).toMatchObject(inOrder(expected));
    expect(faultsOf(app)).toEqual([]);
  },
);

test.each([1, 2, 3, 4, 5, 6, 7])('every save of version %i goes on in play', async (version) => {
  const world = new World(fixture(`database-v${version}`));
  const app = await world.tab('#mode=ten&board=55');
  for (const slot of Object.keys(fixture(`backup-v${version}`).games)) {
    const play = await app.goTo(parseSlot(slot));
    if (play.game.outcome !== 'playing') play.playOn();
    playAny(app);
    await settle();
    const other = await world.tab(fragmentOf(play.place));
    expect([other.play.game.position, faultsOf(other)], slot).toEqual([play.game.position, []]);
  }
  expect(await importInto(app, await backupFrom(app))).toBe('unchanged');
});

test('a version 1 database opens whole', async () => {
  const app = await new World(fixture('database-v1')).tab();
  await app.progress.load();
  expect(app.profile.settings).toMatchObject({ sound: false, musicVolume: 35, theme: 'dark' });
  expect([app.play.game.position.score, app.records.best.known.lines]).toEqual([20, 212]);
  expect([app.records.results.known.size, faultsOf(app)]).toEqual([3, []]);
});

test('a version 2 database opens whole', async () => {
  const app = await new World(fixture('database-v2')).tab('#mode=lines&board=1923&adds=2');
  expect([app.profile.settings.shortcuts, app.play.game.position.adds]).toEqual([false, 3]);
  await app.goTo(modePlace('ten'));
  const brought = [1, 2].map(() => (app.play.bringBack(), app.play.game.moves));
  expect([brought, faultsOf(app)]).toEqual([[[[0, 3]], [[4, 5]]], []]);
});

test('a tab on version 1 cannot outrank a migrated record, however many writes it sends', async () => {
  const world = new World(fixture('database-v1'));
  (await world.tab()).profile.change({ shortcuts: false });
  await settle();
  const { data } = fixture('database-v1')[0];
  for (let revision = 4; revision < 99; revision++)
    await world.database.append('settings', { revision, data });
  expect((await world.tab()).profile.settings.shortcuts).toBe(false);
});

test('a version 3 database opens whole', async () => {
  const { play, progress, records } = await new World(fixture('database-v3')).tab();
  await progress.load();
  const { results, puzzles } = fixture('backup-v3');
  expect(new Set(records.results.known.values())).toEqual(new Set(results));
  expect([progress.ownPuzzles, play.coach.puzzleAt]).toEqual([puzzles, 1]);
});

test('a version 4 database opens whole', async () => {
  const { play, profile } = await new World(fixture('database-v4')).tab('#mode=daily');
  expect([profile.lessons, profile.settings.leftHanded, play.game.tries]).toEqual([
    ['match', 'ten'],
    true,
    [12, 4],
  ]);
});

test('a version 5 database opens whole', async () => {
  const { profile } = await new World(fixture('database-v5')).tab();
  expect(profile.settings).toMatchObject({
    ...fixture('backup-v5').settings,
    toldMayBeErased: false,
  });
});

test('a version 6 database opens whole', async () => {
  const app = await new World(fixture('database-v6')).tab();
  expect(app.play.place).toEqual(dayPlace('daily', '2026-12-22'));
  expect(app.profile.settings.toldMayBeErased).toBe(true);
  await app.goTo(dayPlace('daily', '2026-12-25'));
  await app.progress.load();
  expect(dayOf(app.play.game, app.play.context)).toMatchObject({ left: 0, tries: { length: 3 } });
  expect(app.progress.ownPuzzles.at(-1).from.slot).toBe('daily/2026-12-25');
  await app.goTo(modePlace('classic'));
  expect([app.play.game.hinted, faultsOf(app)]).toEqual([true, []]);
});

test('a version 7 database opens whole', async () => {
  const world = new World(fixture('database-v7'));
  // After all that it holds, so that nothing done here counts as the first.
  world.time += 3_600_000;
  const app = await world.tab();
  const { progress } = app;
  const gameAt = async (link) => (await app.goTo(parseLink(link))).game;
  const { games, runs } = fixture('backup-v7');
  await progress.load();
  expect(app.play.game.rated).toEqual(games.ladder.game.rated);
  expect([progress.ladder.played, progress.ladder.solved]).toEqual([2, 1]);
  expect(await gameAt('#mode=lines&seed=otter7')).toMatchObject({
    stage: 2,
    run: { helped: true, retries: 1 },
  });
  expect(progress.runsIn('lines')[0]).toEqual(runs.find(({ id }) => id === 'lines/otter7'));
  expect((await gameAt('#mode=lines&seed=heron2')).run.helped).toBe(true);
  const survival = await gameAt('#mode=survival&seed=otter7');
  expect([app.play.score, livesLeft(survival)]).toEqual([1, 2]);
  const { score, adds } = (await gameAt('#mode=daily-lines&date=2026-12-24')).position;
  expect(progress.resultAt(app.play.place).clear).toMatchObject({ score, adds });
  expect(faultsOf(app)).toEqual([]);
});

test('a version 8 database opens whole', async () => {
  const app = await new World(fixture('database-v8')).tab();
  const gameAt = async (link) => (await app.goTo(parseLink(link))).game;
  expect(app.play.place).toEqual(ownPlace(fixture('backup-v8').last.position));
  expect((await gameAt('#mode=lines&seed=wren4')).run).toMatchObject({ helped: true, retries: 1 });
  expect((await gameAt('#mode=daily&date=2026-12-19')).isHelpDue).toBe(true);
  expect((await gameAt('#mode=daily&date=2026-12-20')).isBetweenTries).toBe(true);
  expect(app.progress.resultAt(app.play.place).try).toBe(1);
  expect((await gameAt('#mode=daily-lines&date=2026-12-24')).isRepeat).toBe(true);
  expect(faultsOf(app)).toEqual([]);
});

test('a version 9 database opens whole', async () => {
  const { progress, profile } = await new World(fixture('database-v9')).tab();
  await progress.load();
  expect([progress.ownPuzzles.at(-1).idea, profile.lessons.at(-1)]).toEqual([
    'mindTheFall',
    'wrongPartner',
  ]);
});

test('a version 10 database opens whole', async () => {
  expect((await new World(fixture('database-v10')).tab()).profile.settings.plainBoard).toBe(true);
});

test('a version 11 database opens whole', async () => {
  const { progress, profile, friends } = await new World(fixture('database-v11')).tab();
  await progress.load();
  expect([profile.settings.name, friends.tallies, friends.waiting.length]).toEqual([
    'Zoë',
    [{ friend: 'Ann', won: 1, lost: 0 }],
    1,
  ]);
  expect(progress.results.chained).toMatchObject([{ clear: { chains: expect.any(Array) } }]);
});

import { expect, test } from 'vitest';
import { modePlace } from '../../src/app/routing/place.ts';
import { faultsOf, LOSS, loseGame, playAll, settle, stored, WIN, winGame, World } from './world.ts';

test('the plain address opens the mode last played, and a link never becomes that', async () => {
  const world = new World();
  await world.tab('#mode=ten&level=4');
  await world.tab('#mode=lines&board=1919');
  expect((await world.tab()).play.place).toEqual({ kind: 'level', mode: 'ten', puzzle: '4' });
});

test('a bad link is reported over the player’s own game, until a good one follows', async () => {
  const app = await new World().tab('#mode=chess');
  expect([app.play.place, faultsOf(app)]).toEqual([modePlace('classic'), ['badLink']]);
  app.address.type('#mode=paper');
  await settle();
  expect([app.play.place, faultsOf(app)]).toEqual([modePlace('paper'), []]);
});

test.each(['#mode=chess', '#mode=daily&date=2030-01-01'])(
  '%s does not alert again at a reload, whether it was opened or typed',
  async (link) => {
    const world = new World();
    const opened = await world.tab(link);
    const typed = await world.tab();
    typed.address.type(link);
    await settle();
    for (const app of [opened, typed])
      expect([faultsOf(app), faultsOf(await world.reload(app))]).toEqual([['badLink'], []]);
  },
);

test('of two games asked for at once, the later opens', async () => {
  const app = await new World().tab();
  await Promise.all([app.goTo(modePlace('endgames')), app.goTo(modePlace('paper'))]);
  expect(app.play.place.mode).toBe('paper');
});

test('totals wait for every result, and are counted again only when one changes', async () => {
  const app = await new World().tab('#mode=ten');
  const { progress } = app;
  await app.play.sequence.load(app.play.context);
  expect(progress.results).toBeUndefined();
  await progress.load();
  const totals = progress.results.totals('ten');
  playAll(app, WIN[0]);
  expect(progress.results.totals('ten')).toBe(totals);
  playAll(app, ...WIN.slice(1));
  expect([totals.won, progress.results.totals('ten').won]).toEqual([0, 1]);
});

test('an ending that is opened again later is not recorded again', async () => {
  const world = new World();
  const app = await world.tab('#mode=ten');
  playAll(app, ...WIN);
  await settle();
  const before = structuredClone(world.database.entries);
  world.time += 60_000;
  const again = await world.reload(app);
  expect([again.worker.asked, world.database.entries]).toEqual([['measure'], before]);
});

test('an ending reached in another tab is shown, and counted once', async () => {
  const world = new World();
  const [first, second] = [await world.tab('#mode=ten'), await world.tab('#mode=ten')];
  playAll(first, ...LOSS);
  await settle();
  expect(second.navigation.screen).toEqual({ name: 'ending' });
  await second.progress.load();
  expect([second.progress.results.totals('ten').played, second.records.best.known]).toEqual([
    1,
    { 'ten/1': 200 },
  ]);
  first.play.undo();
  await settle();
  expect(second.navigation.screen).toBeUndefined();
});

test('a linked board counts toward nothing', async () => {
  const world = new World();
  winGame(await world.tab('#mode=ten&board=55'));
  const { results, bests } = await stored(world);
  expect([results.playedIn('ten'), bests]).toEqual([[], {}]);
});

test('an update returns to the Daily that was open, and a later load moves on to today’s', async () => {
  const world = new World();
  const app = await world.tab('#mode=daily');
  world.time += 86_400_000;
  await app.prepareToReload();
  const reload = async () => (await world.tab('', { address: app.address })).play.place.puzzle;
  expect([await reload(), await reload()]).toEqual(['2026-12-25', '2026-12-26']);
});

test('going to a day that was cleared does not restart it', async () => {
  const app = await new World().tab('#mode=daily');
  const { place } = app.play;
  winGame(app);
  await app.goToAfresh({ ...place, puzzle: '2026-12-01' });
  await app.goToAfresh(place);
  expect(app.play.game.outcome).toBe('won');

  app.play.restart();
  loseGame(app);
  await app.goToAfresh(place);
  expect(app.play.game.outcome).toBe('lost');
});

test.each([
  ['2026-12-25T09:59Z', ['badLink']],
  ['2026-12-25T10:00Z', []],
])('at %s, a link to 26 December gives the faults %j', async (time, faults) => {
  const world = Object.assign(new World(), { time: Date.parse(time) });
  expect(faultsOf(await world.tab('#mode=daily&date=2026-12-26'))).toEqual(faults);
});

test('a stale tab’s moves can be brought back, and its help is not forgotten', async () => {
  const world = new World();
  const [fresh, stale] = [
    await world.tab('#mode=ten'),
    await world.tab('#mode=ten', { isFrozen: true }),
  ];
  playAll(fresh, [0, 3]);
  await settle();
  stale.play.noteHelp('hint');
  playAll(stale, [4, 5]);
  await settle();
  const { game, displaced } = fresh.play;
  expect([game.moves, game.assisted, displaced.moves]).toEqual([[[0, 3]], true, [[4, 5]]]);
});

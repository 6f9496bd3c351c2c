import { afterEach, expect, test, vi } from 'vitest';
import { dayOf } from '../../src/app/modes/sequences/days.ts';
import { dayPlace, modePlace, ownPlace } from '../../src/app/routing/place.ts';
import { loseGame, playAny, settle, stored, winGame, World } from './world.ts';

const DAILY = '#mode=daily';
const HOUR = 3_600_000;

afterEach(() => vi.unstubAllEnvs());

test('help on a position is help on the game that it came from', async () => {
  const world = new World();
  const app = await world.tab(DAILY);
  const { place } = app.play;
  loseGame(app);
  const [{ board }] = (await stored(world)).ownPuzzles;
  const other = await world.reload(app);
  await other.goToAfresh(ownPlace(board));
  await other.play.coach.askHint();
  await settle();
  await other.goTo(place);
  other.play.restart();
  winGame(other);
  expect((await stored(world)).results.at(place)).toMatchObject({ left: 0, assisted: true });
});

test('the first clear of a day is final, through a restart, a loss and a better win', async () => {
  const world = new World();
  let app = await world.tab(DAILY);
  await app.play.coach.askHint();
  winGame(app);
  const first = (await stored(world)).results.at(app.play.place);
  for (const play of [playAny, loseGame, winGame]) {
    world.time += 1000;
    app.play.restart();
    play(app);
    await settle();
    app = await world.reload(app);
    expect(dayOf(app.play.game, app.play.context)).toMatchObject({
      tries: [],
      left: 0,
      assisted: true,
    });
  }
  expect(app.play.game.assisted).toBe(false);
  expect((await stored(world)).results.at(app.play.place)).toEqual(first);
});

test('Undo out of a lost day begins a new try, and an Undo in play does not', async () => {
  const app = await new World().tab(DAILY);
  playAny(app);
  app.play.undo();
  loseGame(app);
  const { tries, left } = dayOf(app.play.game, app.play.context);
  app.play.undo();
  expect([tries, dayOf(app.play.game, app.play.context).tries]).toEqual([[], [left]]);
});

test('a streak holds for a traveller whose calendar goes back a day', async () => {
  const world = new World();
  vi.stubEnv('TZ', 'Asia/Tokyo');
  for (const day of ['09', '10']) {
    world.time = Date.parse(`2027-03-${day}T09:00+09:00`);
    winGame(await world.tab(DAILY));
  }
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  world.time += 8 * HOUR;
  expect((await world.tab(DAILY)).play.place.puzzle).toBe('2027-03-09');
  expect((await stored(world)).results.dayStreaks).toEqual({ current: 2, longest: 2 });
});

test('a relaunch returns to a past day that is under way, until it has ended', async () => {
  const world = new World();
  const past = dayPlace('daily', '2026-12-01');
  const app = await world.tab();
  await app.goTo(past);
  playAny(app);
  await settle();
  const next = await world.tab();
  expect([next.play.place, next.play.game.moves.length]).toEqual([past, 1]);
  expect((await next.placeFor(modePlace('daily'))).puzzle).toBe('2026-12-25');
  loseGame(next);
  await settle();
  expect((await world.tab()).play.place.puzzle).toBe('2026-12-25');
});

test('a board begun on its own day gives way to the next at 04:00', async () => {
  const world = new World();
  playAny(await world.tab(DAILY));
  await settle();
  const dayAt = async (time) => {
    world.time = new Date(`2026-12-26T${time}`).getTime();
    return (await world.tab()).play.place.puzzle;
  };
  expect([await dayAt('03:59'), await dayAt('04:00')]).toEqual(['2026-12-25', '2026-12-26']);
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { levelPlace } from '../../src/app/routing/place.ts';
import { playAll, playAny, settle, stored, WIN, winGame, World } from './world.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

/** Runs the clock until the app stops waiting for storage. */
async function impatiently(work) {
  let isDone = false;
  void work.finally(() => (isDone = true));
  while (!isDone) await Promise.all([vi.advanceTimersByTimeAsync(500), settle()]);
  return work;
}

async function answer(world) {
  world.database.release();
  await settle();
}

test('no figure is given until every result has been read', async () => {
  const world = new World();
  playAll(await world.tab('#mode=ten'), ...WIN);
  await settle();
  world.database.slow = /^results\/0$|^puzzles$|^best$/;
  const { progress, play } = await impatiently(world.tab());
  await impatiently(progress.load());
  const figures = () => [
    progress.results?.solvedIn('ten', 1),
    progress.ownPuzzles,
    progress.bestAt(play.place),
  ];
  expect(figures()).toEqual([undefined, undefined, undefined]);
  await answer(world);
  expect(figures()).toEqual([1, [], 300]);
});

test('a game won meanwhile joins the results that were stored', async () => {
  const world = new World();
  winGame(await world.tab('#mode=ten&level=2'));
  await settle();
  world.database.slow = /./;
  playAll(await impatiently(world.tab('#mode=ten&level=1')), ...WIN);
  await answer(world);
  expect((await stored(world)).results.solvedIn('ten', 1)).toBe(2);
});

test.each([
  ['moves on to the current level once that is known', () => {}, 7],
  ['stays on a level that has been begun meanwhile', playAny, 1],
])('Ten, opened before its level is read, %s', async (_, use, level) => {
  const world = new World();
  await world.tab('#mode=ten&level=7');
  world.database.slow = /./;
  const app = await impatiently(world.tab('#mode=ten'));
  expect(app.play.place).toEqual(levelPlace('ten', 1));
  use(app);
  await answer(world);
  const later = await world.tab('#mode=ten');
  expect([app.play.place, later.play.place]).toEqual(Array(2).fill(levelPlace('ten', level)));
});

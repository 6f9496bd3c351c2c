import { expect, test } from 'vitest';
import { dueAmong, puzzles } from '../../src/app/records/own-puzzles.ts';
import { modePlace, ownPlace } from '../../src/app/routing/place.ts';
import { WINNING } from '../moves.ts';
import { blunder } from '../runs.ts';
import { loseGame, LOSING, playAll, POSITION, settle, winGame, World } from './world.ts';

const OWN = ownPlace(POSITION);
const due = (app) => dueAmong(app.progress.ownPuzzles).map(({ board }) => board);

/** An app that has lost from `POSITION`, and has now opened it as its own. */
async function atOwnPosition(world = new World()) {
  const app = await world.tab(`#board=${POSITION}`);
  playAll(app, LOSING);
  loseGame(app);
  await settle();
  expect(due(app)).toEqual([POSITION]);
  world.time++;
  await app.goToAfresh(OWN);
  return app;
}

async function win(app) {
  winGame(app);
  await settle();
}

test('a lost position comes back until it is won at the first try', async () => {
  const app = await atOwnPosition();
  playAll(app, LOSING);
  await settle();
  await win(app);
  expect(due(app)).toEqual([POSITION]);
  await app.goToAfresh(OWN);
  await win(app);
  expect([due(app), app.progress.ownPuzzles.length]).toEqual([[], 1]);
});

test.each(['restart', 'replay'])(
  'a %s just after being shown the win is not a first try',
  async (startOver) => {
    const app = await atOwnPosition();
    await app.play.coach.askHint();
    await win(app);
    app.play[startOver]();
    await win(app);
    expect([due(app), app.play.game.assisted]).toEqual([[POSITION], true]);
  },
);

test('a mistake on an earlier visit is not held against a later one', async () => {
  const app = await atOwnPosition();
  playAll(app, LOSING);
  await settle();
  await app.goTo(modePlace('ten'));
  await app.goToAfresh(OWN);
  await win(app);
  expect(due(app)).toEqual([]);
});

test('a reload is no new visit', async () => {
  const world = new World();
  const first = await atOwnPosition(world);
  await first.play.coach.askHint();
  await settle();
  const app = await world.reload(first);
  await win(app);
  expect([app.play.place, due(app)]).toEqual([OWN, [POSITION]]);
});

test('a hundred positions are kept, and the solved ones make way first', () => {
  const all = Array.from({ length: 120 }, (_, lostAt) => ({
    board: `${lostAt}`,
    lostAt,
    solved: lostAt > 9,
  }));
  const kept = puzzles.absorb(all.slice(60), all.slice(0, 60));
  expect(kept).toEqual([...all.slice(0, 10), ...all.slice(30)]);
  expect(puzzles.absorb(kept, all)).toBe(kept);
});

test('a solved position comes due when it is missed again', async () => {
  const app = await atOwnPosition();
  await win(app);
  await app.goToAfresh(OWN);
  playAll(app, LOSING);
  await settle();
  expect(due(app)).toEqual([POSITION]);
});

test('a miss made while storage hangs is there after a reload', async () => {
  const world = new World();
  world.database.slow = /^puzzles/;
  const first = await world.tab('#mode=ladder');
  blunder(first);
  await settle();
  world.database.slow = undefined;
  const app = await world.reload(first);
  await app.progress.load();
  expect(due(app)).toHaveLength(1);
});

test('the app reopens at a position that is half played, and not at one that is done', async () => {
  const world = new World();
  const app = await atOwnPosition(world);
  playAll(app, WINNING);
  await settle();
  expect((await world.tab()).play.place).toEqual(OWN);
  await win(app);
  expect((await world.tab()).play.place).toEqual(modePlace('classic'));
});

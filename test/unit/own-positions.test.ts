import { expect, test } from 'vitest';
import { modePlace, ownPlace } from '../../src/app/routing/place.ts';
import { dueAmong, puzzles } from '../../src/app/records/own-puzzles.ts';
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
    await app.table.coach.askHint();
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
  await first.table.coach.askHint();
  await settle();
  const app = await world.reload(first);
  await win(app);
  expect([app.play.place, due(app)]).toEqual([OWN, [POSITION]]);
});

test('the latest hundred positions are kept', () => {
  const all = Array.from({ length: 120 }, (_, lostAt) => ({ board: `${lostAt}`, lostAt }));
  const kept = puzzles.absorb(all.slice(60), all.slice(0, 60));
  expect(kept).toEqual(all.slice(20));
  expect(puzzles.absorb(kept, all)).toBe(kept);
});

import { expect, test } from 'vitest';
import { occasionOf } from '../../src/app/play/occasions.ts';
import { loadBank, survivalPuzzle } from '../../src/deals/bank.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { actions } from '../../src/ui/game/actions.ts';
import { goOverMisses } from '../../src/ui/game/choices.ts';
import { puzzleOnward } from '../../src/ui/game/puzzle-outcome.ts';
import { nextStep } from '../../src/ui/game/sequence-views.ts';
import { blunder, playWell } from '../runs.ts';
import { noticeOf, sourcesOf, statsOf, wordsIn } from './words.ts';
import { backupFrom, importInto, settle, stored, winGame, World } from './world.ts';

const SURVIVAL = '#mode=survival';

const boardIn = ({ play: { game } }) => makeNotation(game.rules, game.start);

/** Plays a puzzle in each of these ways, and goes on from it. Gives their boards. */
async function survive(app, ...ways) {
  const boards = [];
  for (const way of ways) {
    boards.push(boardIn(app));
    way(app);
    await settle();
    puzzleOnward(sourcesOf(app)).run();
  }
  await settle();
  return boards;
}

test('the score is the number solved, and a miss costs one life however it goes on', async () => {
  const world = new World();
  let app = await world.tab(SURVIVAL);
  await survive(app, winGame, winGame);
  blunder(app);
  await settle();
  expect(app.play.coach.advice.kind).toBe('mistake');
  blunder(app);
  app = await world.reload(app);
  winGame(app);
  expect(statsOf(app)).toEqual({ Score: 2, Lives: 2, Best: 2 });
});

test('there is no Hint button, and asking by its key does nothing', async () => {
  const app = await new World().tab(SURVIVAL);
  expect(wordsIn(actions(app.play, undefined, true, {}))).toBe('Restart Share Undo');
  await app.play.coach.askHint();
  expect([app.play.coach.advice, app.worker.asked, statsOf(app).Lives]).toEqual([undefined, [], 3]);
});

test('the third miss is explained first, and then ends the run', async () => {
  const world = new World();
  const app = await world.tab(SURVIVAL);
  await survive(app, blunder, winGame, blunder);
  blunder(app);
  await settle();
  expect([app.play.coach.advice.kind, app.navigation.screen]).toEqual(['mistake', undefined]);
  expect([app.play.hasNextBoard, puzzleOnward(sourcesOf(app)).label]).toEqual([
    false,
    'Next: your result',
  ]);
  winGame(app);
  await settle();
  const later = await world.reload(app);
  expect([later.navigation.screen.name, statsOf(later)]).toEqual([
    'ending',
    { Score: 1, Lives: 0, Best: 1 },
  ]);
  expect(later.progress.runsIn('survival')).toMatchObject([
    { score: 1, isOver: true, helped: false },
  ]);
  expect((await stored(world)).results.playedIn('survival')).toEqual([]);
});

test('a new run has three lives, and is a new best only if it solves more', async () => {
  const app = await new World().tab(SURVIVAL);
  const moments = [];
  for (const solved of [0, 1, 1, 2]) {
    await survive(app, ...Array(solved).fill(winGame), blunder, blunder, blunder);
    moments.push(occasionOf(app.play, app.progress));
    nextStep(sourcesOf(app)).run();
    expect(statsOf(app)).toMatchObject({ Score: 0, Lives: 3 });
    expect(noticeOf(app).text).toBe('This is a new game.');
  }
  expect(moments).toEqual([undefined, 'best', undefined, 'best']);
});

test('going over the misses leads through each of them', async () => {
  const world = new World();
  const app = await world.tab(SURVIVAL);
  const missed = await survive(app, blunder, blunder, blunder);
  await goOverMisses(sourcesOf(app)).run();
  const visited = [];
  while (app.play.game.outcome === 'playing') {
    visited.push(app.play.place.board);
    winGame(app);
    await settle();
    await nextStep(sourcesOf(app)).run();
  }
  expect(visited).toEqual(missed);
});

test('a seed gives the same puzzles however they go', async () => {
  const bank = await loadBank();
  const boards = [0, 1, 2].map((index) => survivalPuzzle(bank, 'otter7', index).board);
  for (const [seed, way] of [
    ['otter7', winGame],
    ['Otter7', blunder],
  ]) {
    const app = await new World().tab(`${SURVIVAL}&seed=${seed}`);
    expect(await survive(app, way, way, way)).toEqual(boards);
  }
});

test('a run keeps its score and lives through Restart, which is this puzzle again, and a backup', async () => {
  const app = await new World().tab(SURVIVAL);
  await survive(app, winGame, blunder);
  const board = boardIn(app);
  playWell(app);
  await settle();
  app.play.restart();
  expect([boardIn(app), app.play.game.moves]).toEqual([board, []]);
  const other = await new World().tab(SURVIVAL);
  await importInto(other, await backupFrom(app));
  expect([boardIn(other), statsOf(other)]).toEqual([boardIn(app), { Score: 1, Lives: 2, Best: 1 }]);
});

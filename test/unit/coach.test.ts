import { expect, test } from 'vitest';
import {
  backupFrom,
  importInto,
  loseGame,
  LOSING,
  playAll,
  POSITION,
  settle,
  stored,
  winGame,
  WINNING,
  World,
} from './world.ts';

test('nothing is searched in Classic until it is asked for', async () => {
  const app = await new World().tab(`#board=${POSITION}`);
  playAll(app, LOSING);
  await settle();
  expect([app.worker.asked, app.play.coach.advice]).toEqual([[], undefined]);
});

test('in Endgames a losing move is taken back, with any after it, and counts as help', async () => {
  const app = await new World().tab(`#mode=endgames&board=${POSITION}`);
  const { coach } = app.play;
  expect([coach.advice.kind, app.play.game.assisted]).toEqual(['puzzle', false]);
  playAll(app, LOSING);

  loseGame(app);
  await settle();
  expect(coach.advice).toMatchObject({ kind: 'mistake', move: LOSING });
  expect([app.play.game.moves, app.play.game.assisted, app.navigation.screen]).toEqual([
    [],
    true,
    undefined,
  ]);
  playAll(app, WINNING);
  await settle();
  expect(coach.advice.kind).toBe('found');
});

test('a comeback is counted apart from clean wins, and keeps the measures of the loss', async () => {
  const world = new World();
  const app = await world.tab('#mode=daily');
  loseGame(app);
  await settle();
  const { measures, judgement } = app.play.debrief.findings;
  expect(measures.opening).toBeTypeOf('number');
  app.play.beginComeback(judgement.lastWinnable);
  winGame(app);
  const { results, ownPuzzles } = await stored(world);
  expect(results.totals('daily')).toMatchObject({ played: 1, won: 1, clean: 0, comebacks: 1 });
  expect(results.at(app.play.place).measures).toEqual(measures);

  const other = await new World().tab();
  await importInto(other, await backupFrom(app));
  expect(other.progress.results.playedIn('daily')).toEqual(results.playedIn('daily'));
  expect(other.progress.ownPuzzles).toEqual(ownPuzzles);
});

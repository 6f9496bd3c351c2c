/** What a game leaves in the records, with no screen to help it. */
import { expect, test } from 'vitest';
import { wasNeverWinnable } from '../../src/app/play/debrief.ts';
import { logOf } from '../../src/game/game.ts';
import { makeNotation } from '../../src/rules/notation.ts';
import { adviser } from '../memory-world.ts';
import {
  dealOdd,
  faultsOf,
  LOSS,
  loseGame,
  playAll,
  settle,
  stored,
  winGame,
  World,
} from './world.ts';

const ENDGAME = '#mode=endgames&level=3';
/** The two 2s in column 4 of that level, after which no pair is left. */
const DEAD_END = [73, 80];

test('a game played to its end has its result, measures and own position stored', async () => {
  const world = new World();
  const app = await world.tab('#mode=daily');
  loseGame(app);
  const { game, place } = app.play;
  // Leaving at once must not cut the study short.
  await app.goTo({ kind: 'mode', mode: 'ten' });
  const { results, ownPuzzles, bests } = await stored(world);

  const left = game.position.board.cells.filter(Boolean).length;
  const measures = adviser.measure(logOf(game));
  expect(results.at(place)).toMatchObject({ at: world.time, left, assisted: false, measures });
  expect(bests).toEqual({ daily: game.position.score });
  await app.goTo(place);
  app.play.rewind(adviser.judge(logOf(game)).lastWinnable);
  const board = makeNotation(game.rules, app.play.game.position.board);
  expect(ownPuzzles).toMatchObject([{ board, solved: false, from: { slot: 'daily/2026-12-25' } }]);
});

test('a move that the coach takes back counts for nothing but help', async () => {
  const world = new World();
  const app = await world.tab(ENDGAME);
  playAll(app, DEAD_END);
  expect([app.play.game.outcome, app.navigation.screen]).toEqual(['lost', undefined]);
  const { results, bests, ownPuzzles } = await stored(world);
  expect([results.playedIn('endgames'), bests, ownPuzzles]).toEqual([[], {}, []]);
  expect(app.play.game).toMatchObject({ moves: [], assisted: true });
});

test('in Find the win, moves that are taken back leave the stored loss and its try alone', async () => {
  const world = new World();
  const app = await world.tab('#mode=daily&date=2026-12-23');
  const { play } = app;
  loseGame(app);
  const before = await stored(world);
  const loss = before.results.at(play.place);
  const { lastWinnable } = app.play.debrief.findings.judgement;
  const losing = play.game.moves[lastWinnable];
  play.beginComeback(lastWinnable);
  playAll(app, losing);
  while (play.game.outcome === 'playing') playAll(app, adviser.hint(logOf(play.game)).move);
  expect(play.game.position.board.cells.filter(Boolean).length).toBeLessThan(loss.left);

  const after = await stored(world);
  expect([after.results.at(play.place), after.bests]).toEqual([loss, before.bests]);
  expect([play.game.moves.length, play.game.tries]).toEqual([lastWinnable, [loss.left]]);
});

test.each([
  ['a reload', (app, world) => world.reload(app)],
  ['Undo', (app, _, release) => (app.play.undo(), release(), app)],
  ['Restart', (app, _, release) => (app.play.restart(), release(), app)],
])('%s straight after a losing move does not dodge the coach', async (_, dodge) => {
  const world = new World();
  const first = await world.tab(ENDGAME);
  const release = first.worker.hold();
  playAll(first, DEAD_END);
  await settle();
  const app = await dodge(first, world, release);
  await settle();
  expect(app.play.game.moves).toEqual([]);
  winGame(app);
  const { results } = await stored(world);
  expect(results.totals('endgames')).toMatchObject({ played: 1, won: 1, clean: 0 });
});

test('with no coach to judge a move, it says so, and going back is help', async () => {
  const app = await new World().tab(ENDGAME);
  app.worker.isBroken = true;
  playAll(app, DEAD_END);
  await settle();
  expect([faultsOf(app), app.play.game.assisted]).toEqual([['solverFailed'], false]);
  app.play.undo();
  expect(app.play.game).toMatchObject({ moves: [], assisted: true });
});

test('a comeback remembers a hint, but not the review that led to it', async () => {
  const world = new World();
  const app = await world.tab('#mode=ten');
  playAll(app, ...LOSS);
  app.play.debrief.review(() => {});
  await settle();
  app.play.beginComeback(0);
  expect([app.play.game.assisted, app.play.game.hinted]).toEqual([true, undefined]);
  await app.play.coach.askHint();
  await settle();
  expect((await world.reload(app)).play.game.hinted).toBe(true);
});

test('a board that was never winnable is known for one, and is not measured', async () => {
  const world = new World();
  const app = await world.tab();
  dealOdd(app);
  loseGame(app);
  const { results, ownPuzzles } = await stored(world);
  expect(wasNeverWinnable(app.play.debrief.findings)).toBe(true);
  expect(results.playedIn('classic').map(({ measures }) => measures)).toEqual([undefined]);
  expect(ownPuzzles).toEqual([]);
});

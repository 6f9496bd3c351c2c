import { expect, test } from 'vitest';
import { plainIdeaOf } from '../../scripts/levels/ideas.ts';
import { modePlace } from '../../src/app/routing/place.ts';
import { sceneOfStep } from '../../src/ui/coach/futures.ts';
import { moreLikeThis } from '../../src/ui/game/choices.ts';
import { nextStep } from '../../src/ui/game/sequence-views.ts';
import { adviser } from '../memory-world.ts';
import { sourcesOf } from './words.ts';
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
  expect(coach.advice).toMatchObject({
    kind: 'mistake',
    loss: { moves: expect.arrayContaining([LOSING]) },
  });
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

test('Three more like this sets three positions of one idea, and rates none', async () => {
  const app = await new World().tab(`#board=${POSITION}`);
  playAll(app, LOSING);
  loseGame(app);
  await settle();
  const { loss } = app.play.debrief.findings.judgement;
  expect(app.records.puzzles.held).toMatchObject([{ board: POSITION, idea: loss.link.idea }]);
  await moreLikeThis({ app }, loss.link.idea).run();
  const boards = new Set();
  while (app.play.place.drill) {
    boards.add(app.play.place.board);
    expect(plainIdeaOf(adviser, app.play.place.board)).toBe(loss.link.idea);
    winGame(app);
    await nextStep(sourcesOf(app)).run();
  }
  expect([boards.size, app.records.attempts.held.size, app.play.place]).toEqual([
    3,
    0,
    modePlace('classic'),
  ]);
});

test.each([
  ['0600000-1300300-3603900', [74, 77], 'Wrong partner · you took 3 and 3 · round the edge'],
  ['0000004-0000009-0000008-2300009-9100043', [77, 78], 'Mind the fall · ★2 to 8, round the edge'],
])('“round the edge” is said of the pair that goes round it (%#)', async (board, move, title) => {
  const app = await new World().tab(`#mode=endgames&board=${board}`);
  const { rules, position: start } = app.play.game;
  playAll(app, move);
  await settle();
  const { loss } = app.play.coach.advice;
  expect(sceneOfStep('yours', { rules, loss, start, count: 0 }).notice.title).toBe(title);
});

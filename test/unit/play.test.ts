import { expect, test } from 'vitest';
import { oddFamilies } from '../../src/rules/families.ts';
import { LOSS, playAll, playAny, WIN, World } from './world.ts';

const open = (hash) => new World().tab(hash);

test('two picks make a move, and each says what happened', async () => {
  const app = await open('#mode=ten');
  const events = [];
  app.events.listen(({ type }) => events.push(type));
  for (const cell of [0, 4, 5, 4]) app.play.pick(cell);
  app.play.undo();
  app.play.undo();
  expect(events).toEqual(['select', 'select', 'move', 'undo']);
});

test('a second Restart does not push out the game behind Bring back, but a move does', async () => {
  const app = await open();
  playAny(app);
  const { game } = app.play;
  app.play.restart();
  app.play.restart();
  app.play.bringBack();
  expect(app.play.game).toEqual(game);
  app.play.restart();
  playAny(app);
  expect(app.play.displaced).toBeUndefined();
});

test('help lasts through starting over, until the board has been won', async () => {
  const app = await open('#mode=ten');
  app.play.noteHelp('hint');
  playAll(app, ...LOSS);
  app.play.restart();
  expect(app.play.game.assisted).toBe(true);
  playAll(app, ...WIN);
  app.play.restart();
  expect(app.play.game.assisted).toBe(false);
});

test('a rewind is help, and an Undo is not', async () => {
  const app = await open('#mode=ten');
  playAll(app, ...LOSS);
  app.play.undo();
  expect(app.play.game.assisted).toBe(false);
  app.play.rewind(0);
  expect([app.play.game.assisted, app.play.game.moves]).toEqual([true, []]);
});

test('pure random deals are the only ones that can be odd', async () => {
  const app = await open();
  const oddDeals = () =>
    Array.from({ length: 20 }, () => (app.play.restart(), app.play.game.start)).filter(
      (board) => oddFamilies(board).length > 0,
    ).length;
  expect(oddDeals()).toBe(0);
  app.profile.change({ pureRandom: true });
  expect(oddDeals()).toBeGreaterThan(12);
});

test.each(['#mode=ten', '#mode=paper'])(
  'at %s, help follows the board through Bring back',
  async (hash) => {
    const app = await open(hash);
    playAny(app);
    app.play.restart();
    app.play.noteHelp('hint');
    app.play.bringBack();
    expect([app.play.game.moves.length, app.play.game.assisted]).toEqual([1, true]);
  },
);

test('help on another deal is not held against the game brought back', async () => {
  const app = await open();
  playAny(app);
  app.play.restart();
  app.play.noteHelp('hint');
  app.play.bringBack();
  expect(app.play.game.assisted).toBe(false);
});

test('a cleared Lines board from a link starts no run', async () => {
  const app = await open('#mode=lines&board=19');
  playAll(app, [0, 1]);
  expect(app.play.hasNextBoard).toBe(false);
});

test('a drag takes the place of the selection', async () => {
  const { play } = await open('#mode=ten');
  play.pick(1);
  play.pick(3, 0);
  expect(play.game.moves).toEqual([[0, 3]]);
});

test('a Restart with no move standing can be taken back', async () => {
  const app = await open();
  const { game } = app.play;
  app.play.restart();
  expect(app.play.game.start).not.toEqual(game.start);
  app.play.bringBack();
  expect(app.play.game).toEqual(game);
});

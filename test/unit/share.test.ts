import { expect, test } from 'vitest';
import { parseLink } from '../../src/app/routing/links.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { findWinByPlaying } from '../../src/deals/classic.ts';
import { stuck } from '../stuck-sheet.ts';
import { sharedFrom } from './words.ts';
import { loseGame, playAll, World } from './world.ts';

test('the largest Lines board makes a link that opens it, with its count of Adds', async () => {
  const world = new World();
  const app = await world.tab(`#mode=lines&board=${stuck(2500)}`);
  playAll(app, 'add', 'add');
  const { url } = await sharedFrom(app);
  const { play } = await world.tab(url);
  expect(play.game.position.board.cells).toHaveLength(10_000);
  expect(parseLink(url.replaceAll('-', '%252D'))).toEqual(play.place);
  play.restart();
  expect((await world.tab(url)).play.game.position.adds).toBe(2);
});

test('a Daily is shared as a row for each try, with no move in it', async () => {
  const app = await new World().tab('#mode=daily');
  const line = findWinByPlaying(app.play.game.start, seededRandom('win'));
  playAll(app, ...line.slice(0, 30));
  app.play.restart();
  app.play.restart();
  playAll(app, ...line);
  const { text, url } = await sharedFrom(app);
  expect(text.split('\n').slice(1)).toEqual([
    '🟧🟧🟧🟧🟧⬜⬜ 24',
    '🟩🟦🟦🟩🟦🟩🟩 ⭐',
    'Cleared on try 2, without help. Chain of 2.',
  ]);
  expect(url).toBe('#mode=daily&date=2026-12-25&beat=0t2&plus=c2');
});

test('a finished try keeps its row through a comeback, and a replay adds none', async () => {
  const world = new World();
  const app = await world.tab('#mode=daily');
  const { play } = app;
  const rows = async () => (await sharedFrom(app)).text.split('\n').slice(1, -1);
  const line = findWinByPlaying(play.game.start, seededRandom('win'));
  loseGame(app);
  expect(await rows()).toEqual(['🟦🟩🟨🟩🟨🟨⬜ 4']);
  const lost = '🟧🟧🟧🟧🟧🟧⬜ 4';
  play.beginComeback(0);
  playAll(app, ...line);
  expect(await rows()).toEqual([lost, '🟩🟦🟦🟩🟦🟩🟩 💪']);
  world.time++;
  play.restart();
  playAll(app, ...line);
  expect(await rows()).toEqual([lost, '🟩🟦🟦🟩🟦🟩🟩 💪']);
});

/** What an occasion sounds like, and what a win's ending leads with. */
import { describe, expect, test } from 'vitest';
import { connectFeedback } from '../../src/app/play/feedback.ts';
import { occasionOf } from '../../src/app/play/occasions.ts';
import { byId } from '../../src/game/by-id.ts';
import { describeEvent } from '../../src/ui/game/describe.ts';
import { blunder, clearStage, loseStage, playWell, winDeal } from '../runs.ts';
import { captionIn, insightIn } from './words.ts';
import { playAll, settle, winGame, World } from './world.ts';

async function listenTo(link) {
  const world = new World();
  const app = await world.tab(link);
  const [sounds, vibrations] = [[], []];
  const sound = { set() {}, play: (effect) => sounds.push(effect) };
  connectFeedback(app, app.progress, app.profile, sound, {
    vibrate: (each) => vibrations.push(each),
  });
  return { world, app, sounds, vibrations };
}

describe('sounds', () => {
  test.each([
    ['a pair', 'lines&board=191923', [0, 1], ['match']],
    ['the last of a digit', 'lines&board=191123', [0, 1], ['match', 'kindGone']],
    ['a cleared row', 'lines&board=190000000-1923', [0, 1], ['match', 'row']],
    ['an Add', 'lines&board=12', 'add', ['add']],
    ['a win', 'lines&board=19', [0, 1], ['win']],
    ['a loss', 'lines&board=1923&adds=5', [0, 1], ['loss']],
    ['the last of a digit, where no strip shows it', 'paper&board=191123', [0, 1], ['match']],
  ])('of %s', async (_, link, move, expected) => {
    const { app, sounds } = await listenTo(`#mode=${link}`);
    playAll(app, move);
    expect(sounds).toEqual(expected);
  });

  test('of a right first move and of a miss, which is never sounded as a loss', async () => {
    const { app, sounds } = await listenTo('#mode=survival&seed=otter7');
    playWell(app);
    await settle();
    expect(sounds).toEqual(['match', 'right']);
    app.play.undo();
    blunder(app);
    await settle();
    expect([sounds.at(-1), sounds.includes('loss')]).toEqual(['miss', false]);
  });

  test('of a new rank, the first time that it is reached', async () => {
    const { world, app, sounds } = await listenTo('#mode=ladder');
    const heard = [];
    // No rank is announced while the rating finds its level.
    for (let at = 0; at < 8; at++)
      app.records.attempts.add(
        byId({ id: `${at}`, puzzle: at, rating: 800, solved: at % 2 === 0, at }),
      );
    while (app.progress.ladder.rating < 1000) {
      winGame(app);
      heard.push(sounds.at(-1));
      world.time++;
      app.play.playOn();
    }
    expect(heard).toEqual([...Array(heard.length - 1).fill('win'), 'rank']);
  });

  test('come with a vibration only while that is on', async () => {
    const { app, vibrations } = await listenTo('#mode=lines&board=191923');
    playAll(app, [0, 1]);
    app.profile.change({ haptics: false });
    playAll(app, [2, 3]);
    expect(vibrations).toHaveLength(1);
  });
});

test('a screen reader is told of the row, the points and the digit that is gone', async () => {
  const app = await new World().tab('#mode=lines&board=190000000-123');
  let said;
  app.events.listen((event) => (said = describeEvent(event, app.play)));
  playAll(app, [0, 1]);
  expect(said).toBe(
    'Matched 1 and 9. Row cleared. 11 points. No 9s are left. Score 11, 3 numbers left.',
  );
});

/** Opens a game with earlier results, each given as its id, what was left and whether it had help. */
async function after(link, results) {
  const app = await new World().tab(`#mode=${link}`);
  results.forEach(([id, left = 0, assisted = false], at) => {
    app.records.results.add(new Map([[id, { id, mode: id.split('/')[0], at, left, assisted }]]));
  });
  await app.progress.load();
  // So that what the solver finds in the game has no say.
  app.worker.hold();
  return app;
}

const levels = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => [`ten/${first + index}`]);
const games = (...results) => results.map((result, index) => [`classic/${index}`, ...result]);
const [WON, HELPED, LOST] = [[0], [0, true], [4]];

test.each([
  ['First win', 'classic', games(LOST)],
  ['Your first win without help', 'classic', games(HELPED, HELPED)],
  ['3 wins', 'classic', games(WON, LOST, WON)],
  ['3 wins in a row', 'classic', games(WON, WON)],
  ['Cleared on try 1 · 2 days in a row', 'daily-lines', [['daily/2026-12-24']], 'bonus'],
  ['Stage 1', 'lines', [], 'bonus'],
  ['9 of 10 solved in chapter 1', 'ten&level=10', levels(2, 9)],
  ['Chapter 1 complete', 'ten&level=1', levels(2, 10), 'chapter'],
  ['That was the last level · 1 of 60 solved', 'ten&level=60', [], 'finale'],
  ['Every level is solved!', 'ten&level=1', levels(2, 60), 'finale'],
])('a win leads with “%s”', async (lead, link, results, moment = undefined) => {
  const app = await after(link, results);
  ({ classic: winDeal, lines: clearStage, ten: winGame })[app.play.game.rules.id](app);
  expect(captionIn(app)).toBe(lead);
  expect(occasionOf(app.play, app.progress)).toBe(moment);
});

test('a narrow escape leads a win that is otherwise like any other', async () => {
  const app = await after('classic', games(WON, LOST));
  winDeal(app);
  app.play.debrief.findings = { measures: { escape: { index: 36, legal: 5 } } };
  expect(insightIn(app)).toMatch(/^At move 37, only one pair out of 5/);
});

test('a lost Daily is no occasion, whatever it scored', async () => {
  const app = await after('daily-lines', []);
  loseStage(app);
  expect(occasionOf(app.play, app.progress)).toBeUndefined();
});

import { expect, test } from 'vitest';
import { dayPlace } from '../../src/app/routing/place.ts';
import { isInProgress } from '../../src/game/save.ts';
import { formatDate, formatNumber } from '../../src/i18n/format.ts';
import { dailyLinesBoard } from '../../src/deals/stages.ts';
import { clearStage, loseStage, winDeal } from '../runs.ts';
import { sharedFrom, statsOf } from './words.ts';
import { playAll, settle, World } from './world.ts';

const TODAY = '#mode=daily-lines';

test('it is today’s board with five Adds, and nothing follows once it is cleared', async () => {
  const app = await new World().tab(TODAY);
  const { play } = app;
  expect(play.game.position).toMatchObject({ board: dailyLinesBoard('2026-12-25'), adds: 0 });
  clearStage(app);
  expect([play.hasNextBoard, isInProgress(play.game)]).toEqual([false, false]);
});

test('either board keeps the day and the streak, and both count as one day', async () => {
  const app = await new World().tab();
  app.worker.hold();
  for (const [mode, day, finish] of [
    ['daily-lines', 22, loseStage],
    ['daily-lines', 23, clearStage],
    ['daily', 24, winDeal],
    ['daily-lines', 24, clearStage],
    ['daily-lines', 25, clearStage],
  ]) {
    await app.goTo(dayPlace(mode, `2026-12-${day}`));
    finish(app);
  }
  await app.progress.load();
  const { results, isDailyWaiting } = app.progress;
  expect(results.clearedDays('2026-12-25')).toEqual(['2026-12-23', '2026-12-24', '2026-12-25']);
  expect([results.totals('daily').streaks.current, isDailyWaiting]).toEqual([3, false]);
});

test('the first clear is final, and is shared as its score and Adds alone', async () => {
  const world = new World();
  let app = await world.tab(TODAY);
  clearStage(app);
  const { score, adds } = app.play.game.position;
  world.time++;
  app.play.restart();
  playAll(app, 'add', 'add', 'add');
  clearStage(app);
  expect(app.play.game.position.score).toBeGreaterThan(score);
  await settle();
  app = await world.reload(app);
  expect(statsOf(app).Best).toBe(score);
  expect(await sharedFrom(app)).toEqual({
    text: `Number Match: Daily Lines, ${formatDate('2026-12-25', 'short')}\nBoard cleared. Score: ${formatNumber(score)}. Adds used: ${adds}.\nCan you beat that?`,
    url: `${TODAY}&date=2026-12-25&beat=${score}&plus=l0`,
  });
});

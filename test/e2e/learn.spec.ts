import { bucketOf } from '../../src/app/records/collection.ts';
import { database, expect, test } from './fixtures.ts';

test('a newcomer learns by keyboard, and only the lesson is remembered', async ({
  player,
  page,
  context,
  site,
}) => {
  await player.open();
  const digits = await player.digits();
  await player.keys('Tab', 'Tab', 'Enter');
  await expect(player.status).toContainText('two that make 10');
  await expect(player.cells.nth(78)).toBeFocused();
  await player.keys('Space', 'End', 'ArrowLeft', 'Space');
  await expect(player.status).toContainText('7 and 6 are not equal');
  await player.keys('ArrowLeft', 'Space', 'ArrowLeft', 'ArrowLeft', 'Space', 'ArrowLeft', 'Space');
  await expect(player.button('Next lesson')).toBeFocused();
  await player.keys('Enter');
  await expect(page.getByRole('heading', { name: 'Across gaps' })).toBeVisible();
  await page.goBack();
  await player.expectDigits(digits);
  await player.expectStats(0, 0, 0);

  await player.reload();
  await player.openModes();
  await player.press('Learn');
  await expect(player.button('Equal or ten, done')).toBeVisible();
  const names = (await database(context, site)).map(({ key }) => key[0]);
  expect(names).toEqual(['game/classic', 'lessons', 'settings']);
});

test('a habit is learnt by getting it wrong', async ({ player }) => {
  await player.arrive();
  await player.openModes();
  await player.press('Learn');
  await player.press('Look for knots');
  await expect(player.status).toContainText('is a trap');
  await player.pick(80, 81);
  await expect(player.status).toContainText(/Wrong partner|Mind the fall/);
  await player.press('Try again');
  await player.pick(79, 80, 81, 82, 78, 81, 78, 82);
  await player.press('Play');
  await player.expectStats(0, 0, 0);
});

test('Lines offers its lesson until that is done', async ({ player }) => {
  await player.arrive('#mode=lines');
  await player.press('Learn');
  await expect(player.cells).toHaveCount(5);
  await player.add.click();
  await player.pick(4, 5, 3, 6, 2, 7, 1, 8, 0, 9);
  await player.press('Play');
  await expect(player.cells).toHaveCount(35);
  await expect(player.button('Learn')).toBeHidden();
});

test(
  'the Daily waits until it is played, and completing a month earns its keepsake',
  { tag: '@thorough' },
  async ({ player, page, context, site }) => {
    await page.clock.setFixedTime('2026-11-30T12:00');
    const buckets = {};
    for (let day = 1; day < 30; day++) {
      const id = `daily/2026-11-${String(day).padStart(2, '0')}`;
      (buckets[bucketOf(id)] ??= []).push({ id, mode: 'daily', at: day, left: 0, assisted: false });
    }
    const entries = Object.entries(buckets).map(([bucket, value]) => ({
      key: [`results/${bucket}`, 1],
      data: { version: 1, value },
    }));
    await database(context, site, entries);
    await player.arrive();
    const mode = page.getByRole('button', { name: 'Change mode' });
    await expect(mode).toHaveAccessibleDescription('Today’s Daily is waiting');
    await player.chooseMode('Daily');
    await player.playHints();
    const ending = player.dialog('Board cleared');
    await expect(ending).toContainText('Cleared on try 1 · 30 days in a row');
    await expect(ending.getByRole('img', { name: 'Keepsake for November 2026' })).toBeVisible();
    await player.press('Close');
    await player.chooseMode('Classic');
    await expect(mode).toHaveAccessibleDescription('');
  },
);

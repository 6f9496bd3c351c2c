import { dailyBoard } from '../../src/deals/daily.ts';
import { expect, playAnyPair, test } from './fixtures.ts';

test.describe('Daily', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });
  const setClock = (page, time) => page.clock.setFixedTime(`${time}+13:00`);

  test(
    'a game finished after midnight belongs to its own day, whatever the clock does next',
    { tag: '@thorough' },
    async ({ player, page }) => {
      await setClock(page, '2026-12-24T23:59');
      await player.arrive('#mode=daily');
      await player.expectDigits(dailyBoard('2026-12-24').cells);
      await playAnyPair(player);
      await player.press('Restart');
      await player.expectDigits(dailyBoard('2026-12-24').cells);
      await player.playHints(1);

      await setClock(page, '2026-12-25T00:01');
      await player.reload();
      await player.playHints();
      await expect(player.dialog('Board cleared')).toContainText('Cleared on try 2');
      await player.press('Today’s board');
      await player.expectDigits(dailyBoard('2026-12-25').cells);
      await playAnyPair(player);

      await player.openModes();
      await player.press('Calendar: Daily');
      await expect(player.dialog('Daily')).toContainText(/Current streak\s+1\s+Longest streak\s+1/);
      await expect(player.button('25 December 2026, tried')).toBeEnabled();
      await expect(player.button('26 December 2026')).toBeDisabled();
      await player.press('3 December 2026');
      await player.expectDigits(dailyBoard('2026-12-03').cells);

      await setClock(page, '2026-11-20T12:00');
      await player.openModes();
      await player.press('Calendar: Daily');
      await player.press('Next month');
      await expect(player.button('24 December 2026, cleared with help')).toBeEnabled();
    },
  );

  test('a future or impossible date gets a message', async ({ player, page }) => {
    await setClock(page, '2026-12-25T12:00');
    await player.arrive('#mode=daily&date=2026-12-27');
    await expect(player.alert).toContainText('27 December 2026, is still in the future');
    await player.open('#mode=daily&date=2026-02-30');
    await expect(player.alert).toContainText('not a real date');
  });
});

test(
  'a level counts once through undo, retry and a second tab, and is marked clean',
  { tag: '@thorough' },
  async ({ player, newTab }) => {
    await player.arrive('#mode=ten');
    await newTab('#mode=ten');
    await player.pick(0, 1, 4, 5);
    await player.dialog('Deadlock').waitFor();
    await player.press('Undo');
    await player.pick(4, 5);
    await player.dialog('Deadlock').waitFor();
    await player.press('Restart');
    await player.pick(0, 3, 1, 2, 4, 5);
    await player.press('Next level');
    await player.openModes();
    await player.press('Statistics');
    await player.dialog('Statistics').getByRole('button', { name: /^Ten/ }).click();
    await expect(player.dialog('Ten')).toContainText(/Played\s+1\s+Won\s+1\s+Clean wins\s+1/);
    await expect(player.page.getByRole('row', { name: '0 1' })).toBeVisible();
    await player.press('Back');
    await player.press('All modes');
    await player.press('Levels: Ten');
    await player.press('Level 1, cleared without help');
    await player.expectDigits([1, 9, 1, 9, 2, 8]);
  },
);

test('an Endgames level retries on Restart, and leads to the next', async ({ player, page }) => {
  await player.arrive('#mode=endgames&level=119');
  const start = await player.digits();
  await player.playHints(1);
  await player.press('Restart');
  await player.expectDigits(start);
  await player.playHints();
  await player.press('Next level');
  await expect(page).toHaveURL(/level=120$/);
});

test.describe('sharing', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('without a share sheet, the clipboard gets a link to the board as it stands', async ({
    player,
    page,
  }) => {
    await player.arrive('?utm_source=chat');
    const digits = await playAnyPair(player);
    await player.press('Share');
    await expect(player.status).toContainText('copied');
    const [, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect(link).toContain(`${player.url}#mode=classic&board=`);
    await page.goto(link);
    await player.expectStats(0, 0, 10);
    await player.expectDigits(digits);
  });

  test('a result goes to the share sheet, with no move in it', async ({ player }) => {
    await player.arrive('#mode=ten');
    await player.pick(0, 3, 1, 2, 4, 5);
    // The game has a Share of its own, which is there until the ending has loaded.
    await player.dialog('Board cleared').waitFor();
    expect(await player.share()).toEqual({
      text: 'Number Match: Ten, Level 1. Cleared in 3 pairs, without help. Your turn:',
      url: `${player.url}#mode=ten&level=1`,
    });
  });
});

/** What a player has while the end of the page is still on its way. */
import { readFileSync } from 'node:fs';
import { database, expect, fixture, playAnyPair, test } from './fixtures.ts';

/** Opens the page without its last script, and gives a function that sends the rest. */
async function openStalled({ page, url }, site, fragment = '') {
  const html = readFileSync('dist/index.html', 'utf8');
  const stall = html.lastIndexOf('<script');
  let held;
  site.answers = (_, response) => {
    site.answers = () => false;
    held = response.writeHead(200, { 'Content-Type': 'text/html' });
    response.write(html.slice(0, stall));
    return true;
  };
  await page.goto(url + fragment, { waitUntil: 'commit' });
  return () => held.end(html.slice(stall));
}

test('a newcomer plays before the page has ended, and all of it carries over', async ({
  player,
  site,
  page,
}) => {
  const finish = await openStalled(player, site);
  await player.press('Sound');
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await player.press('Play');
  await expect(player.cells.first()).toBeFocused();
  const digits = await playAnyPair(player);
  await player.expectDigits(digits);
  await player.keys('Control+End', 'ArrowLeft', 'Space');
  await expect(player.cells.nth(82)).toHaveAccessibleName(/selected/);
  const labels = await player.labels();
  const focused = await page.evaluateHandle(() => document.activeElement);

  finish();
  await player.ready();
  await player.expectStats(10, 1, 10);
  expect(await player.labels()).toEqual(labels);
  expect(await focused.evaluate((cell) => cell === document.activeElement)).toBe(true);

  await player.reload();
  await player.expectDigits(digits);
  await expect(player.button('Sound')).toHaveAttribute('aria-pressed', 'false');
  await player.press('Undo');
  await player.expectStats(0, 0, 10);
});

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 720],
]) {
  test(`at ${width}x${height} nothing moves or reopens as the rest arrives`, async ({
    player,
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const finish = await openStalled(player, site);
    const elements = await Promise.all(
      [player.cells.first(), player.cells.last(), page.locator('h2'), player.button('Play')].map(
        (each) => each.elementHandle(),
      ),
    );
    const boxes = () => Promise.all(elements.map((each) => each.boundingBox()));
    const before = await boxes();

    finish();
    await player.ready();
    await expect(page.locator('.lessons svg')).toHaveCount(4);
    expect(await boxes()).toEqual(before);
    await expect(player.button('Play')).toBeFocused();
    await player.press('Play');
    await expect(player.cells.first()).toBeFocused();
  });
}

for (const [who, fragment, stored, stats] of [
  ['a returning player', '', JSON.parse(fixture('database-v1.json')), [20, 2, 420]],
  ['a newcomer with a link', '#mode=ten', undefined, [0, 0, 0]],
]) {
  test(`${who} is never shown some other board first`, async ({ player, site, page, context }) => {
    if (stored) await database(context, site, stored);
    const finish = await openStalled(player, site, fragment);
    // The early script has run, and the database has answered it.
    await page.waitForFunction(() => customElements.get('nm-board'));
    await page.evaluate(
      () => new Promise((resolve) => (indexedDB.open('number-match').onsuccess = () => resolve())),
    );
    await expect(page.locator('.cell')).toHaveCount(0);
    finish();
    await player.expectStats(...stats);
  });
}

test('a game saved by another tab meanwhile wins, and the first game can be brought back', async ({
  player,
  site,
  newTab,
}) => {
  const finish = await openStalled(player, site);
  await player.press('Play');
  const mine = await playAnyPair(player);
  const other = await newTab('?second');
  await other.press('Play');
  const theirs = await playAnyPair(other);
  await other.reload();

  finish();
  await player.expectDigits(theirs);
  await player.press('Bring back last game');
  await player.expectDigits(mine);
});

test('a download that has stopped is owned up to, until it ends', async ({
  player,
  site,
  page,
}) => {
  await page.clock.install();
  const finish = await openStalled(player, site);
  await player.press('Play');
  await expect(player.alert).toBeHidden();
  await page.clock.fastForward(10_000);
  await expect(player.alert).toContainText('could not be loaded');
  await playAnyPair(player);
  finish();
  await player.expectStats(10, 1, 10);
  await expect(player.alert).toBeHidden();
});

test('the controls stay once they have arrived', async ({ player, site, page }) => {
  await page.clock.install();
  const finish = await openStalled(player, site);
  await player.press('Play');
  finish();
  await player.ready();
  await page.clock.fastForward(10_000);
  await player.expectStats(0, 0, 0);
});

test('moves made while the app opens another game are kept', async ({ player, site, page }) => {
  const finish = await openStalled(player, site);
  await expect(player.button('Play')).toBeVisible();
  await page.evaluate(() => (location.hash = '#mode=ten&level=2'));
  // Held back, so that the app has started but has nothing to show yet.
  const sendLevels = new Promise((resolve) => {
    site.answers = (request, response) => {
      if (!request.url.includes('/assets/ten-')) return false;
      site.answers = () => false;
      resolve(() => response.writeHead(307, { Location: request.url }).end());
      return true;
    };
  });
  finish();
  const send = await sendLevels;
  await player.press('Play');
  const digits = await playAnyPair(player);

  send();
  await player.ready();
  await expect(player.button('Play')).toBeHidden();
  await player.chooseMode('Classic');
  await player.expectDigits(digits);
  await player.expectStats(10, 1, 10);
});

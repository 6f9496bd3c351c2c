import { readdirSync, readFileSync } from 'node:fs';
import { expect, playAnyPair, test } from './fixtures.ts';

test('Back closes what is on top, and leaves the selection and cursor alone', async ({
  player,
  page,
}) => {
  await player.arrive();
  await player.chooseMode('Ten');
  await player.pick(4);
  await player.keys('?');
  await expect(player.dialog('How to play')).toBeVisible();
  await player.press('Learn');
  await expect(player.dialog('Learn')).toBeVisible();
  await page.goBack();
  await expect(player.dialog('How to play')).toBeVisible();
  await page.goBack();
  await expect(player.dialog('How to play')).toBeHidden();
  expect(await player.marked('selected')).toEqual([4]);
  await expect(player.cells.nth(4)).toBeFocused();

  await player.pick(5, 0, 1);
  await player.press('Review');
  await expect(page.getByRole('slider')).toBeVisible();
  await page.goBack();
  await player.press('Restart');
  await player.pick(0, 3, 1, 2, 4, 5);
  await player.press('Next level');
  await expect(page).toHaveURL(/level=2/);
  await player.press('Settings');
  await player.press('Close');
  await player.settled();
  await page.goBack();
  await expect(player.cells).toHaveCount(84);
});

for (const [fault, answer] of [
  ['does not arrive', (route) => route.abort()],
  [
    'is too new to parse',
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'a |> b' }),
  ],
]) {
  test(`the page says what to do if its script ${fault}`, async ({ page, site }) => {
    await page.route('**/assets/*.js', answer);
    await page.goto(site.url);
    await expect(page.getByRole('main')).toContainText(/has not started.*reload.*Chrome 111/s);
    await expect(page.getByRole('heading')).toBeVisible();
  });
}

test('the page does not say at first, even to a screen reader, that it has not started', async ({
  page,
  site,
}) => {
  const session = await page.context().newCDPSession(page);
  await session.send('Animation.enable');
  await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto(site.url);
  await expect(page.locator('main')).toContainText('has not started');
  await expect(page.getByRole('heading')).toHaveCount(0);
});

test('the page names its encoding where a browser looks for it', () => {
  expect(readFileSync('dist/index.html').subarray(0, 1024).toString()).toContain('<meta charset');
});

// Vite writes above the hint if a screen that loads on demand has a stylesheet of its own.
test('the script begins with its compile hint, which counts only there', () => {
  const entry = readdirSync('dist/assets').find((file) => /^index-.*\.js$/.test(file));
  const [firstLine] = readFileSync(`dist/assets/${entry}`, 'utf8').split('\n');
  expect(firstLine).toBe('//# allFunctionsCalledOnLoad');
});

test('home shows a game left in another mode, and is returned to where it was left', async ({
  player,
}) => {
  await player.arrive();
  await playAnyPair(player);
  await player.chooseMode('Ten');
  await player.openModes();
  await expect(player.button('Classic Game in progress')).toBeVisible();
  await player.press('Statistics');
  await expect(player.dialog('Statistics')).toBeVisible();
  await player.keys('Escape');
  await expect(player.button('Statistics')).toBeFocused();
});

test('S mutes from Settings, but not while the language list has the focus', async ({
  player,
  page,
}) => {
  await player.arrive();
  const sound = page.locator('nm-game button[aria-pressed]');
  await player.press('Settings');
  await page.getByRole('combobox').press('s');
  await expect(sound).toHaveAttribute('aria-pressed', 'true');
  await player.button('Export backup').press('s');
  await expect(sound).toHaveAttribute('aria-pressed', 'false');
});

import { findQuickChromium } from '../../scripts/browser.js';
import { expect, playAnyPair, test } from './fixtures.ts';

// As in Safari, and in Chrome before 156: a failed import() is never asked for again.
test.use({
  launchOptions: {
    executablePath: findQuickChromium(),
    args: ['--disable-features=ModuleMapDoNotCacheFailedFetch'],
  },
});

async function chooseGerman(player) {
  await player.press('Settings');
  await player.page.getByRole('combobox').selectOption('Deutsch');
}

const chooseMode = (name) => async (player) => {
  await player.openModes();
  await player.pressMode(name);
};

for (const [part, chunk, ask, shown] of [
  ['a screen', /settings-/, (player) => player.press('Settings'), 'Relaxed play'],
  ['a language', /\/de-/, chooseGerman, 'Sprache'],
  ['a mode’s levels', /\/ten-/, chooseMode('Ten'), 'Level 1'],
  ['the bank of puzzles', /\/bank-/, chooseMode('Ladder'), /^\s*Rating\s/],
]) {
  test(`${part} that could not be loaded comes with Try again, and no move is lost`, async ({
    player,
    site,
    page,
  }) => {
    await player.arrive();
    const digits = await playAnyPair(player);
    site.refuses = (url) => chunk.test(url);
    await ask(player);
    await expect(player.alert).toContainText('could not be loaded');
    site.refuses = () => false;
    await Promise.all([page.waitForEvent('load'), player.press('Try again')]);
    await expect(page.getByText(shown).first()).toBeVisible();
    await expect(player.alert).toBeHidden();

    await player.keys('Tab');
    await player.settled();
    await page.goBack();
    await expect(page.getByText(shown)).toHaveCount(0);
    await player.expectDigits(digits);
  });
}

test('with the host out of reach, Try again leaves the game running', async ({
  player,
  site,
  page,
}) => {
  await player.arrive();
  await page.evaluate(() => (window.sameLoad = true));
  site.refuses = () => true;
  await player.press('Settings');
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.method() === 'HEAD'),
    player.press('Try again'),
  ]);
  await expect(player.alert).toContainText('could not be loaded');
  await player.expectDigits(await playAnyPair(player));
  expect(await page.evaluate(() => window.sameLoad)).toBe(true);
});

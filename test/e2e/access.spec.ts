import axe from 'axe-core';
import endgames from '../../src/deals/levels/endgames.json' with { type: 'json' };
import { expect, playAnyPair, test } from './fixtures.ts';
import { tour } from './tour.ts';

async function doubleText(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. */
async function axeFaults(runOnly) {
  const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('axe finds nothing on any screen, in either theme', async ({ player, page }) => {
  await page.addInitScript(axe.source);
  await tour(player, async (screen) => {
    await page.emulateMedia({ colorScheme: 'light' });
    expect(await page.evaluate(axeFaults), screen).toEqual([]);
    // A theme changes nothing but colours.
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await page.evaluate(axeFaults, COLOUR_RULES), `${screen}, dark`).toEqual([]);
  });
});

test(
  'with text at 200%, every screen works and nothing runs off the side',
  { tag: '@thorough' },
  async ({ player, page }) => {
    await doubleText(page);
    await tour(player, async () => {
      const overflowing = await page.evaluate(() =>
        [...document.querySelectorAll('html, dialog, .screen')]
          .filter((each) => each.scrollWidth > each.clientWidth)
          .map((each) => each.localName),
      );
      expect(overflowing).toEqual([]);
    });
  },
);

for (const mode of ['classic', 'lines']) {
  test(`with text at 200% on a small screen, no part of ${mode} is squashed`, async ({
    player,
    page,
  }) => {
    await doubleText(page);
    await player.arrive(`#mode=${mode}`);
    for (const [width, height, least] of [
      [320, 568, 32],
      [390, 844, 32],
      [844, 390, 26],
    ]) {
      await page.setViewportSize({ width, height });
      const squashed = await page
        .locator('.stats, .tools, .controls, .action, .notice')
        .evaluateAll((parts) =>
          parts
            .filter(
              (part) =>
                part.scrollHeight > part.clientHeight + 1 ||
                part.scrollWidth > part.clientWidth + 1,
            )
            .map((part) => part.className),
        );
      expect(squashed, `at ${width}x${height}`).toEqual([]);
      expect((await player.cells.last().boundingBox()).height).toBeGreaterThanOrEqual(least);
      if (width > height) await expect(player.button('Undo')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('with text at 200% on its side, the review keeps its words clear of its buttons', async ({
  player,
  page,
}) => {
  await doubleText(page);
  await page.setViewportSize({ width: 844, height: 390 });
  await player.arrive('#mode=ten');
  await player.pick(0, 1, 4, 5);
  await player.press('Review');
  await expect(player.status).toContainText('Wrong partner');
  const words = await player.status.boundingBox();
  for (const name of ['Close', 'Previous move']) {
    const { x, y, height } = await player.button(name).boundingBox();
    const isApart =
      x >= words.x + words.width || y >= words.y + words.height || y + height <= words.y;
    expect(isApart, name).toBe(true);
  }
});

test('all 84 cells and the controls fit, with room for a finger', async ({ player, page }) => {
  await player.arrive('#mode=daily');
  for (const [width, height, least] of [
    [320, 568, 32],
    [375, 667, 40],
    [390, 844, 44],
    [768, 1024, 44],
    [1280, 720, 44],
    [844, 390, 26],
    [412, 420, 32],
    [360, 350, 26],
  ]) {
    await page.setViewportSize({ width, height });
    const boxes = await page
      .locator('button')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const outside = boxes.filter(
      (box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
    );
    expect(outside).toEqual([]);
    expect(
      Math.min(...boxes.flatMap((box) => [box.width, box.height])),
      `${width}x${height}`,
    ).toBeGreaterThanOrEqual(least);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

for (const media of [
  { colorScheme: 'light' },
  { colorScheme: 'dark' },
  { forcedColors: 'active' },
]) {
  test(`each state has its own shape, at 3:1 or better: ${Object.entries(media)}`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia(media);
    await player.arrive('#mode=ten');
    await player.press('Hint');
    await expect(player.status).toContainText('be cleared');
    await player.pick(2);
    await player.keys('ArrowDown', 'ArrowLeft');
    const style = (selector, property) =>
      page
        .locator(selector)
        .first()
        .evaluate((element, name) => getComputedStyle(element)[name], property);
    const luminance = (colour) =>
      colour
        .match(/[\d.]+/g)
        .slice(0, 3)
        // A mixed colour is given from 0 to 1.
        .map((value) => (colour.startsWith('rgb') ? value / 255 : Number(value)))
        .map((value) => ((value + 0.055) / 1.055) ** 2.4)
        .reduce((sum, value, index) => sum + value * [0.2126, 0.7152, 0.0722][index], 0.05);

    const plain = luminance(
      await style('.full:not(.selected, .reachable, .hint) .tile', 'backgroundColor'),
    );
    for (const [selector, property] of [
      ['.selected .tile', 'backgroundColor'],
      ['.reachable:not(.hint) .tile', 'outlineColor'],
      ['.cell.hint .tile', 'outlineColor'],
      ['.cell:focus', 'outlineColor'],
    ]) {
      const mark = luminance(await style(selector, property));
      expect(Math.max(mark / plain, plain / mark), selector).toBeGreaterThanOrEqual(3);
    }
    expect(await style('.reachable:not(.hint) .tile', 'outlineStyle')).toBe('solid');
    expect(await style('.cell.hint .tile', 'outlineStyle')).toBe('dashed');
  });
}

test('dialogs return the focus, and arrows lead back to the board', async ({ player }) => {
  await player.arrive();
  await player.keys('ArrowRight', '?');
  await expect(player.dialog('How to play')).toBeVisible();
  await player.keys('Escape');
  await expect(player.cells.nth(1)).toBeFocused();
  await player.press('Settings');
  await player.press('Close');
  await expect(player.button('Settings')).toBeFocused();
  await player.keys('ArrowDown');
  await expect(player.cells.nth(8)).toBeFocused();
});

test('a chosen theme is in force before the app has started', async ({ player, page }) => {
  await player.arrive();
  await player.press('Settings');
  await page.getByRole('radio', { name: 'Dark' }).check();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
    requestAnimationFrame(function look() {
      if (!document.body) return requestAnimationFrame(look);
      window.firstFrame = getComputedStyle(document.documentElement).backgroundColor;
    });
  });
  await player.reload();
  expect(await page.evaluate(() => window.firstFrame)).toBe('rgb(18, 23, 29)');
});

test('with reduced motion, a match animates nothing', async ({ player, page }) => {
  await player.arrive();
  await page.evaluate(() => (Element.prototype.animate = () => (window.animated = true)));
  await playAnyPair(player);
  await player.expectStats(10, 1, 10);
  expect(await page.evaluate(() => window.animated)).toBeUndefined();
});

test('with reduced motion, points, a closed row and copies are shown still, then go', async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.arrive('#mode=lines&board=102030405-000000055-370000008');
  await page.evaluate(() => (Element.prototype.animate = () => (window.animated = true)));
  await page.clock.pauseAt(await page.evaluate('Date.now() + 1000'));
  await player.pick(16, 17);
  await expect(page.locator('.points')).toHaveText(['1', '10']);
  await expect(page.locator('.seam')).toBeVisible();
  await player.add.click();
  await expect(page.locator('.copied')).toHaveCount(8);
  await page.clock.runFor(1000);
  await expect(page.locator('.overlay > *')).toHaveCount(0);
  expect(await page.evaluate(() => window.animated)).toBeUndefined();
});

test('an Endgames position fills the stage, and the cursor uncovers the rows above it', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await player.arrive('#mode=endgames&level=1');
  await expect(player.cells).toHaveCount(84);
  await expect(player.cells.nth(58)).toBeFocused();
  await player.keys('ArrowUp');
  await expect(player.cells.nth(51)).toBeInViewport({ ratio: 1 });
  for (const level of [2, endgames.findIndex((board) => board.split('-').length === 9) + 1]) {
    await player.follow(`#mode=endgames&level=${level}`);
    const { width, height } = await player.cells.last().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(60);
  }
});

test('on a small phone, a loss leaves its tiles in view, and a closed win leaves a way on', async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.arrive('#board=1000000-2000000-3000000-4000055');
  await player.pick(82, 83);
  await player.button('New Game').click({ trial: true });
  const sheet = await player.dialog('Out of moves').boundingBox();
  const [top, bottom] = [
    await player.cells.nth(56).boundingBox(),
    await player.cells.nth(77).boundingBox(),
  ];
  expect([top.y > 70, bottom.y + bottom.height < sheet.y, top.height > 30]).toEqual([
    true,
    true,
    true,
  ]);

  await player.follow('#mode=ten');
  await player.pick(0, 3, 1, 2, 4, 5);
  await player.press('Close');
  await player.press('Next level');
  await expect(player.cells).toHaveCount(8);
});

test('the left-handed layout puts Undo under the left thumb', async ({ player, page }) => {
  await player.arrive();
  await player.press('Settings');
  await page.getByRole('switch', { name: 'Left-handed layout' }).check();
  await player.press('Close');
  for (const size of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    expect((await player.button('Undo').boundingBox()).x).toBeLessThan(size.width / 4);
  }
});

test('Plain board, forced colours and a wish for more contrast each hide the landscape', async ({
  player,
  page,
}) => {
  await player.arrive();
  const landscape = page.locator('.scenery nm-landscape');
  for (const media of [{ forcedColors: 'active' }, { contrast: 'more' }]) {
    await page.emulateMedia(media);
    await expect(landscape).toBeHidden();
    await page.emulateMedia({ forcedColors: 'none', contrast: 'no-preference' });
    await expect(landscape).toBeVisible();
  }
  await player.press('Settings');
  await page.getByRole('switch', { name: 'Plain board' }).check();
  await player.press('Close');
  await expect(landscape).toBeHidden();
});

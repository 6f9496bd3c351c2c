import { stuck } from '../stuck-sheet.ts';
import { expect, test } from './fixtures.ts';

test.use({ hasTouch: true });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches. Each step names the fingers that are down after it, by id. */
async function touch(page, ...steps) {
  const session = await page.context().newCDPSession(page);
  let down = [];
  for (const fingers of steps) {
    const points = Object.entries(fingers).map(([id, point]) => ({ id: +id, ...point }));
    const lifted = down.filter(({ id }) => !(id in fingers));
    const type = lifted.length
      ? 'touchEnd'
      : points.length > down.length
        ? 'touchStart'
        : 'touchMove';
    await session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: lifted.length ? lifted : points,
    });
    down = points;
  }
}

/** Two taps on one spot, with the app's timers held still between them. */
async function doubleTap({ page }, button, between = () => {}) {
  await button.click({ trial: true });
  const { x, y } = await middleOf(button);
  await page.clock.pauseAt(await page.evaluate('Date.now() + 1000'));
  await page.touchscreen.tap(x, y);
  await between();
  await page.touchscreen.tap(x + 6, y + 6);
  await page.clock.resume();
}

test.describe('a double tap', () => {
  test.beforeEach(({ page }) => page.clock.install());

  test('presses nothing behind a closing dialog', async ({ player, page }) => {
    await player.open('#mode=ten');
    await page.evaluate(() =>
      addEventListener('click', ({ target }) =>
        (window.pressed ??= []).push(target.textContent.trim()),
      ),
    );
    const closed = () => expect(page.getByRole('dialog')).toBeHidden();
    await doubleTap(player, player.button('Play'), closed);
    await player.pick(0, 3, 1, 2, 4, 5);
    await expect(player.dialog('Board cleared')).toContainText('A clean win');
    await doubleTap(player, player.button('Next level'), closed);
    const pressed = await page.evaluate(() => window.pressed.filter((name) => name.length > 1));
    expect([pressed, await player.marked('selected')]).toEqual([['Play', 'Next level'], []]);
  });

  test('spends one Add, and leaves open the dialog that it opened', async ({ player }) => {
    await player.arrive('#mode=lines');
    await doubleTap(player, player.add);
    await expect(player.add).toHaveAccessibleName('Add, 4 left');
    await doubleTap(player, player.button('Settings'), () => player.dialog('Settings').waitFor());
    await expect(player.dialog('Settings')).toBeVisible();
  });

  test('after the last move does not press the ending, with no motion to hide it', async ({
    player,
    page,
  }) => {
    await player.arrive('#mode=ten');
    await player.pick(0, 1, 4);
    await page.clock.pauseAt(await page.evaluate('Date.now() + 1000'));
    await player.pick(5);
    const { x, y } = await middleOf(
      player.dialog('Deadlock').getByRole('button', { name: 'Undo' }),
    );
    await page.touchscreen.tap(x, y);
    await page.clock.resume();
    await player.press('Close');
    await player.expectStats(200, 2, 200);
  });
});

test('two thumbs, a sliding tap and a drag all count, and a press shows at once', async ({
  player,
  page,
}) => {
  await player.arrive('#mode=classic&board=1928374-6551237');
  const at = (cell) => middleOf(player.cells.nth(cell));
  const [a, b] = [await at(70), await at(71)];
  await touch(page, { 1: a }, { 1: a, 2: b }, { 1: a }, {});
  await player.expectStats(10, 1, 0);

  const [c, d] = [await at(72), await at(73)];
  await touch(page, { 1: { ...c, y: c.y - 9 } }, { 1: { ...c, y: c.y + 9 } }, {});
  expect(await player.marked('selected')).toEqual([72]);
  await touch(page, { 1: d }, {});
  await player.expectStats(20, 2, 0);

  await player.pick(81);
  await page.mouse.move(...Object.values(await at(78)));
  await page.mouse.down();
  expect(await player.marked('selected')).toEqual([78]);
  await page.mouse.move(...Object.values(await at(79)));
  await page.mouse.up();
  await player.expectStats(30, 3, 0);
  await touch(page, { 1: await at(74) }, { 1: await at(75) }, {});
  await player.expectStats(40, 4, 0);
});

test('scrolling a tall board picks nothing, and it reopens where it was played', async ({
  player,
  page,
}) => {
  await player.arrive(`#mode=lines&board=${stuck(360)}-5537`);
  await player.pick(0);
  const { x, y } = await middleOf(player.cells.nth(94));
  await touch(page, ...[0, 30, 120, 250].map((up) => ({ 1: { x, y: y - up } })), {});
  await expect(player.cells.first()).not.toBeInViewport();
  expect(await player.marked('selected')).toEqual([0]);

  for (const cell of [360, 361]) await player.cells.nth(cell).dispatchEvent('click');
  await player.reload();
  await expect(player.cells.nth(362)).toBeInViewport();
});

test('a sideways drag pairs on a board that scrolls', async ({ player, page }) => {
  await player.arrive(`#mode=lines&board=550000037-${stuck(360)}`);
  const { x, y } = await middleOf(player.cells.nth(0));
  await touch(page, ...[0, 10, 25, 42].map((right) => ({ 1: { x: x + right, y } })), {});
  await player.expectStats(1, 1, 0);
});

test('a pinch zooms, and picks nothing', async ({ player, page, browser }) => {
  const phone = await browser.newPage({ hasTouch: true, isMobile: true });
  player.use(phone);
  await player.arrive();
  const { x, y } = await middleOf(player.cells.nth(38));
  const apart = (gap) => ({ 1: { x: x - gap, y }, 2: { x: x + gap, y } });
  await touch(phone, { 1: apart(30)[1] }, ...[30, 50, 80, 120].map(apart), {});
  await expect.poll(() => phone.evaluate('visualViewport.scale')).toBeGreaterThan(1);
  // Zoomed in, a finger must be able to reach the rest of the page.
  await expect(phone.getByRole('grid')).toHaveCSS('touch-action', 'manipulation');
  expect(await player.marked('selected')).toEqual([]);
  await Promise.all([phone.close(), page.close()]);
});

test('a screen reader finds a control in each cell, and hears it picked once', async ({
  player,
  page,
}) => {
  await player.arrive('#mode=ten');
  const name = '2, row 2, column 2';
  const control = page.getByRole('gridcell', { name, exact: true }).getByRole('button', { name });
  await control.evaluate((cell) => {
    for (const type of ['pointerdown', 'pointerup', 'click'])
      cell.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  });
  await expect(player.status).toContainText(`Selected ${name}.`);
});

test('a hint clears the selection, so a hinted number cannot complete another pair', async ({
  player,
}) => {
  await player.arrive('#mode=endgames&level=4');
  await player.pick(71);
  await player.press('Hint');
  await expect(player.status).toContainText('can still be cleared');
  await player.pick(65);
  await player.expectStats(0, 0, 0);
});

test('Settings has no keyboard option until a key is pressed', async ({ player, page }) => {
  await player.arrive();
  await player.press('Settings');
  const shortcuts = page.getByRole('switch', { name: 'Single-key shortcuts' });
  await expect(page.getByRole('switch', { name: 'Relaxed play' })).toBeVisible();
  await expect(shortcuts).toBeHidden();
  await player.keys('Tab');
  await expect(shortcuts).toBeVisible();
});

import { readFileSync } from 'node:fs';
import { devices } from '@playwright/test';
import { expect, test } from './fixtures.ts';

const { userAgent } = devices['iPhone 13'];

test.use({
  userAgent,
  hasTouch: true,
  serviceWorkers: 'allow',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const clipboardOf = ({ page }) => page.evaluate(() => navigator.clipboard.readText());

test('progress and a challenge go from Safari to the installed game, and are played offline', async ({
  player: safari,
  friend: installed,
  site,
}) => {
  site.answers = ({ url }, response) =>
    /\/(index\.html)?$/.test(url) &&
    response
      .writeHead(200, { 'Content-Type': 'text/html' })
      .end(`${readFileSync('dist/index.html')}<!-- Added by the host -->`);
  await safari.arrive('#mode=ten');
  await expect(safari.status).not.toContainText('may erase');
  await safari.pick(0, 3, 1, 2, 4, 5);
  await safari.press('Next level');
  await expect(safari.status).toContainText('may erase');
  await safari.press('Install');
  await expect(safari.dialog('Install')).toContainText('Add to Home Screen');
  await safari.press('Copy progress');
  await expect(safari.dialog('Install')).toContainText('Copied');
  const progress = await clipboardOf(safari);

  await installed.page.addInitScript(() => (navigator.standalone = true));
  await installed.open();
  await installed.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await safari.follow('#mode=survival&seed=otter7&beat=12');
  await safari.press('Copy');
  await expect(safari.status).toContainText('Copied');
  await site.stop();

  // The welcome has had no touch, so there is no history entry to wait for.
  await installed.page.reload();
  await installed.press(/Played before\?$/);
  await installed.page.getByRole('textbox').fill(progress);
  await installed.press('Open');
  await installed.press('Import');
  await installed.press('Done');
  await expect(installed.button(/^Change mode/)).toContainText('Level 2');

  await installed.paste('Nothing to see');
  await expect(installed.alert).toContainText('no link');
  await installed.page.getByRole('textbox').fill(`Try this! ${await clipboardOf(safari)} 😀`);
  await installed.press('Open');
  await expect(installed.page.getByText('To beat')).toHaveText('To beat 12');
  await expect(installed.button('Copy')).toBeHidden();
  await installed.expectDigits(await safari.digits());
});

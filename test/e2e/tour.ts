import { dealStage } from '../../src/deals/stages.ts';
import { en as t } from '../english.ts';
import { expect, fixture } from './fixtures.ts';
import { goOn, miss, solve, survive } from './puzzles.ts';

/** Visits every screen, and calls `check` with the name of each. */
export async function tour(player, check) {
  const { page } = player;
  // By script, as a tap waits for each screen to settle and there are dozens.
  const press = (name) => player.button(name).dispatchEvent('click');
  const pick = async (...cells) => {
    for (const cell of cells) await player.cells.nth(cell).dispatchEvent('click');
  };
  const at = async (name, selector) => {
    await expect(page.locator(selector).first(), name).toBeAttached();
    await check(name);
  };
  const hint = async () => {
    await press(t.hint);
    await page.locator('.cell.hint').first().waitFor();
  };
  const follow = async (fragment) => {
    await player.settled();
    await player.follow(fragment);
  };

  await player.open('#mode=chess');
  await at('welcome, with an alert', 'nm-welcome .alert');
  await press(t.faults.dismiss);
  await press(t.titles.learn);
  await page.locator('nm-lesson .cell').last().waitFor();
  await pick(78, 81);
  await at('lesson', 'nm-lesson .selected');
  await pick(82, 78, 79);
  await at('lesson won', 'nm-lesson [data-cleared]');
  await press(t.play);
  await hint();
  await pick(40);
  await at('game', '.selected');
  await press(t.help);
  await at('help', '.rules');
  await press(t.play);
  await press(t.titles.settings);
  await at('settings', '.setting');

  const backup = JSON.parse(fixture('backup-v4.json'));
  const measures = { opening: 0.1, traps: 1 };
  for (let at = 0; at < 6; at++)
    backup.results.push({ id: `g${at}`, mode: 'classic', at, left: 4, assisted: false, measures });
  Object.assign(backup.settings, { theme: 'system', leftHanded: false });
  const buffer = Buffer.from(JSON.stringify(backup));
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await at('import', '.changes');
  await press(t.backup.confirm);
  await press(t.done);

  await page.locator('button.mode').dispatchEvent('click');
  await at('home', '.ways-in .month-picture');
  for (const [name, selector] of [
    [`${t.titles.date}: ${t.modes.names.daily}`, '.calendar'],
    [`${t.titles.level}: ${t.modes.names.ten}`, '.chapter'],
    [new RegExp(`^${t.home.doors.puzzles}`), 'nm-group .card'],
    [t.titles.learn, '.course'],
    [t.statistics.title, '.rows'],
  ]) {
    await press(name);
    await at(selector, selector);
    await press(t.home.allModes);
  }
  await press(t.statistics.title);
  await page.locator('nm-statistics [data-mode=classic]').dispatchEvent('click');
  await at('a mode’s statistics', 'nm-mode-statistics .advice');
  await press(t.back);
  await press(t.home.allModes);
  await press(t.paste.link);
  await at('paste', 'textarea');

  await follow('#mode=lines&board=192345678-234');
  await pick(0, 1);
  await at('lines', '[data-ghost]');
  await follow('#board=0000007-0000005-0000003-0000007-0005009-0009527-2505951');
  await pick(74, 82);
  await hint();
  await at('hint on a lost board', '.followed');
  await follow('#mode=ten&board=191-928');
  await pick(0, 1, 4, 5);
  await at('loss', 'nm-ending .primary:enabled');
  await press(t.titles.review);
  await at('review', 'nm-review [aria-busy=false]');
  await press(t.futures.better);
  await at('better', 'nm-review .cell.hint');
  await press(t.futures.tryAgain);
  await page.locator('nm-review').waitFor({ state: 'detached' });
  await pick(0, 3, 1, 2, 4, 5);
  await at('win', 'nm-ending .insight');
  await follow('#mode=endgames&board=0700830-0246640');
  await at('puzzle', '[data-mode=endgames] .notice.coach');
  await pick(80, 81);
  await at('miss', '.stepper');

  await follow('#mode=lines&seed=otter7&beat=12345h');
  await at('stage, with a score to beat', '.rival');
  await player.playMoves(dealStage('otter7', 1).line);
  await at('stage cleared', '.bonus');
  await follow('#mode=ladder');
  await page.locator('main[data-mode=ladder]').waitFor();
  await solve(player);
  await at('ladder solved', '.notice.coach');
  await goOn(player);
  await miss(player);
  await at('ladder missed', '.stepper');
  await page.locator('button.mode').dispatchEvent('click');
  await press(t.statistics.title);
  await page.locator('nm-statistics [data-mode=ladder]').dispatchEvent('click');
  await at('rating', 'nm-mode-statistics .plot');
  await press(t.close);
  await follow('#mode=survival&seed=otter7');
  await page.locator('main[data-mode=survival]').waitFor();
  await survive(player, 0);
  await at('run over', 'nm-ending .name-field');
  await press(t.close);
  await follow('#mode=survival&seed=otter7&beat=12&re=0&by=Ana');
  await at('reply', 'nm-challenge .rivalry');
}

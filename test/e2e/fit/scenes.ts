/** Every screen, at its fullest. All but the first walk start with the veteran's backup imported. */
import { MODE_IDS, MODES } from '../../../src/app/modes/modes.ts';
import { dailyBoard } from '../../../src/deals/daily.ts';
import { expect } from '../fixtures.ts';
import { lineThat } from '../puzzles.ts';
import { LONG_NAME, NOW, veteran } from './veteran.ts';

const BY = `by=${encodeURIComponent(LONG_NAME)}`;

export const WALKS = {
  async arrival({ at, chooseBackup, page, press }) {
    await at('welcome', 'nm-welcome .alert');
    await press('Dismiss');
    await press('Learn');
    await at('lesson', 'nm-lesson .cell');
    await press('Close');
    await page.route(/help-/, (route) => route.abort());
    await press('How to play');
    await at('alert', '.alert .chip');
    await press('Dismiss');
    await press(/^Change mode/);
    await press(/^Paste/);
    await at('paste', 'textarea');
    await press('Close');
    await press('Settings');
    await at('settings', '.setting');
    await press('Install');
    await at('install', 'nm-install li');
    await page.keyboard.press('Escape');
    await chooseBackup();
    await at('import', '.changes');
  },

  async help({ at, go, page, press }) {
    // Modes with the same rules show the same screen.
    const modes = new Map(MODE_IDS.map((mode) => [String(MODES[mode].help), mode]));
    for (const mode of modes.values()) {
      await go(`#mode=${mode}`);
      await page.locator(`main[data-mode=${mode}]`).waitFor();
      await press('How to play');
      await at(`help-${mode}`, '.rules');
      await press('Play');
    }
  },

  async games({ at, go, pick, press }) {
    await press('Hint');
    await at('classic', '.cell.hint');
    await go('#mode=lines');
    await pick(0, 1);
    await at('lines', '.gone i');
    await go(`#mode=daily-lines&date=2026-12-25&beat=1234h&${BY}`);
    await at('daily-lines', '.rival');
    await go(`#mode=daily&date=2026-12-24&beat=0t2h&${BY}`);
    await at('challenge-returned', 'nm-challenge .name-field');
    await go(`#mode=daily&date=2026-12-23&beat=0t1&plus=c9&re=0t2c5&${BY}`);
    await at('reply', 'nm-challenge:not(:has(.name-field)) .rivalry');
    await go('#mode=survival&seed=otter7&beat=7');
    await at('survival', '.rival');
  },

  async coach({ at, go, page, pick, press, still }) {
    await go('#mode=ladder');
    await at('ladder', '[data-mode=ladder] .action small');
    await pick(80, 81);
    await still('miss', '.stepper');
    await press('Better move');
    await still('miss-better', '.cell.hint');
    await go('#board=7000000-8000000-4000000-5000000-8002672-1007866-3203157');
    await pick(66, 74);
    await press('Hint');
    await at('lost-hint', '.notice .chip + .chip');
    await press('Show why');
    await at('review', 'nm-review [aria-busy=false]');
    await page.getByRole('slider').press('End');
    await still('review-end', 'nm-review .blocked');
    await press('Better move');
    await page.getByRole('slider').press('End');
    await still('review-better', 'nm-review .chip');
  },

  async endings({ at, go, page, pick, player, press }) {
    await go('#mode=lines&seed=won');
    await pick(0, 1);
    await at('stage-won', '.bonus');
    await go('#mode=lines&seed=lost');
    await pick(0, 1);
    await at('run-lost', '.lost .name-field');
    await go('#mode=survival');
    await pick(80, 81);
    await press(/^Next/);
    await at('run-over', 'nm-ending .name-field');
    await go('#mode=daily');
    await page.locator('.cell.full').nth(83).waitFor();
    await player.playMoves(lineThat('wins', dailyBoard('2026-12-29').cells));
    await at('daily-won', 'nm-ending:has(.name-field):has(dt:text("Longest chain")) .daily-award');
    await go(`#mode=daily&date=2026-12-25&beat=0t2h&${BY}`);
    await pick(82, 83);
    await at('challenge-won', 'nm-ending .rivalry');
    await go('#mode=daily-lines');
    await pick(0, 1);
    await at('daily-lines-won', '.daily-award');
    await go('#mode=endgames&level=10');
    await pick(82, 83);
    await at('chapter-won', '.caption:text("Chapter 1 complete")');
    await go('#mode=ten&level=60');
    await pick(0, 1);
    await at('last-level', '.caption:text("last level")');
    await go(`#board=${'2000000-1000000-'.repeat(4)}2340055`);
    await pick(82, 83);
    await at('tall-loss', 'nm-ending .primary:enabled');
    await go('#mode=daily&date=2026-12-22');
    await pick(80, 81, 71, 75);
    await at('daily-lost', 'nm-ending .primary:enabled');
  },

  async menus({ at, press, page }) {
    // A new month brings news of the last.
    await page.clock.setFixedTime('2027-01-02T12:00Z');
    await press(/^Change mode/);
    await at('home', '.today:has(div.news) button.news');
    for (const [name, scene, selector] of [
      [/^December 2026|^Picture for December/, 'calendar', '.gallery'],
      [/^Puzzles/, 'puzzles', 'nm-group .card:nth-child(4)'],
      ['More: Lines', 'more-lines', 'nm-group [data-mode=paper]'],
      ['Levels: Ten', 'levels', '.chapter'],
      ['Learn', 'learn', '.course'],
    ]) {
      await press(name);
      await at(scene, selector);
      await press('All modes');
    }
    await press('Statistics');
    await at('statistics', 'nm-statistics:has(.plot):has(.advice) [role=group]');
    // Between them, these have every kind of section.
    for (const mode of ['classic', 'lines', 'ladder']) {
      await page.locator(`nm-statistics [data-mode=${mode}]`).dispatchEvent('click');
      await at(`statistics-${mode}`, `nm-mode-statistics[data-mode=${mode}] .figures`);
      await press('Back');
    }
  },
};

function stepsOf(player, check) {
  const { page } = player;
  const visit = (keepsBoard) => async (name, selector) => {
    await expect(page.locator(selector).first(), name).toBeAttached();
    await check(name, keepsBoard);
  };
  return {
    page,
    player,
    // By script, as a tap waits for each screen to settle.
    press: (name) => player.button(name).dispatchEvent('click'),
    async pick(...cells) {
      for (const cell of cells) await player.cells.nth(cell).dispatchEvent('click');
    },
    chooseBackup: () =>
      page.locator('[type=file]').setInputFiles({
        name: 'backup.json',
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify(veteran)),
      }),
    go: (fragment) => player.follow(fragment),
    at: visit(false),
    /** For a scene whose board must stand exactly as it did in the one before. */
    still: visit(true),
  };
}

/** Runs in the page. */
function poseAsIphone() {
  Object.defineProperties(navigator, {
    userAgent: { value: 'iPhone' },
    maxTouchPoints: { value: 5 },
  });
}

/** Calls `check` with the name of each scene, and needs the page back in English. */
export async function walk(name, player, check) {
  const steps = stepsOf(player, check);
  await player.page.clock.setFixedTime(NOW);
  const isNewcomer = name === 'arrival';
  // Only iOS has steps to install.
  if (isNewcomer) await player.page.addInitScript(poseAsIphone);
  await player.open(isNewcomer ? '#mode=chess' : '');
  if (!isNewcomer) {
    await steps.press('Play');
    await steps.press('Settings');
    await steps.chooseBackup();
    await steps.press('Import');
    await steps.press('Done');
    await player.settled();
  }
  await WALKS[name](steps);
}

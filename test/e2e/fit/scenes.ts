/** Every screen, at its fullest. All but the first walk start with the veteran's backup imported. */
import { MODE_IDS, MODES } from '../../../src/app/modes/modes.ts';
import { expect } from '../fixtures.ts';
import { NOW, veteran } from './veteran.ts';

export const WALKS = {
  async arrival({ at, chooseBackup, press }) {
    await at('welcome', 'nm-welcome .alert');
    await press('Dismiss');
    await press('Learn');
    await at('lesson', 'nm-lesson .cell');
    await press('Close');
    await press(/^Change mode/);
    await press('Paste');
    await at('paste', 'textarea');
    await press('Close');
    await press('Settings');
    await at('settings', '.setting');
    await chooseBackup();
    await at('import', '.changes');
  },

  async help({ at, go, press }) {
    // Modes with the same rules show the same screen.
    const modes = new Map(MODE_IDS.map((mode) => [String(MODES[mode].help), mode]));
    for (const mode of modes.values()) {
      await go(`#mode=${mode}`);
      await at(mode, `main[data-mode=${mode}]`, false);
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
    await go('#mode=endgames&level=12');
    await at('endgames', '[data-mode=endgames]');
    await go('#mode=daily-lines&date=2026-12-25&beat=1234h');
    await at('daily-lines', '.rival');
    await go('#mode=daily&date=2026-12-24&beat=0t2h');
    await at('challenge-returned', 'nm-challenge .rivalry');
    await go('#mode=ladder');
    await pick(80, 81);
    await at('ladder-missed', '.notice .chip');
    await go('#mode=survival&seed=otter7&beat=7');
    await at('survival', '.rival');
    await go('#board=7000000-8000000-4000000-5000000-8002672-1007866-3203157');
    await pick(66, 74);
    await press('Hint');
    await press('Show why');
    await at('story', '.stepper');
  },

  async endings({ at, go, pick, press }) {
    await go('#mode=lines&seed=won');
    await pick(0, 1);
    await at('stage-won', '.bonus');
    await go('#mode=lines&seed=lost');
    await pick(0, 1);
    await at('run-lost', 'nm-ending .top-five');
    await go('#mode=survival');
    await pick(80, 81);
    await press(/^Next/);
    await at('run-over', 'nm-ending .top-five');
    await go('#mode=daily');
    await pick(82, 83);
    await at('daily-won', '.daily-award');
    await go('#mode=daily&date=2026-12-25&beat=0t2h');
    await pick(82, 83);
    await at('challenge-won', 'nm-ending .rivalry');
    await go('#mode=daily-lines');
    await pick(0, 1);
    await at('daily-lines-won', '.daily-award');
    await go('#mode=endgames&level=10');
    await pick(82, 83);
    await at('chapter-won', '.crowned');
    await go('#mode=ten&level=60');
    await pick(0, 1);
    await at('last-level', '.crowned');
    await go(`#board=${'2000000-1000000-'.repeat(4)}2340055`);
    await pick(82, 83);
    await at('tall-loss', 'nm-ending .primary:enabled');
    await go('#mode=daily&date=2026-12-22');
    await pick(80, 81, 71, 75);
    await at('daily-lost', 'nm-ending .primary:enabled');
    await press(/^Review/);
    await at('review', 'nm-review [aria-busy=false]');
  },

  async menus({ at, press, page }) {
    await press(/^Change mode/);
    await at('home', '.week');
    for (const [name, selector] of [
      [/^Calendar/, '.gallery'],
      ['Levels: Endgames', '.chapter'],
      ['Learn', '.course'],
    ]) {
      await press(name);
      await at(selector.slice(1), selector);
      await press('All modes');
    }
    await press('Statistics');
    // Between them, these have every kind of section.
    for (const mode of ['classic', 'lines', 'ladder']) {
      await page.getByRole('radio').nth(MODE_IDS.indexOf(mode)).dispatchEvent('click');
      await at(`statistics-${mode}`, `nm-statistics[data-mode=${mode}] .figures`);
    }
  },
};

function stepsOf(player, check) {
  const { page } = player;
  return {
    page,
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
    async at(name, selector, isChecked = true) {
      await expect(page.locator(selector).first(), name).toBeAttached();
      if (isChecked) await check(name);
    },
  };
}

/** Calls `check` with the name of each scene, and needs the page back in English. */
export async function walk(name, player, check) {
  const steps = stepsOf(player, check);
  await player.page.clock.setFixedTime(NOW);
  const isNewcomer = name === 'arrival';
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

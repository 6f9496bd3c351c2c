import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { splitShared } from '../sent-text.ts';

const WAYS_IN = {
  Ladder: /^Puzzles/,
  Survival: /^Puzzles/,
  Endgames: /^Puzzles/,
  '1 to 19': 'More: Lines',
};

/** Drives a page as a player would: by accessible names alone. */
export class Player {
  constructor(page, url) {
    this.url = url;
    this.use(page);
  }

  use(page) {
    this.page = page;
    this.cells = page.locator('.screen:not([hidden]) [role=gridcell] > button');
    this.status = page.locator('.screen:not([hidden])').getByRole('status');
    this.alert = page.getByRole('alert');
    this.stats = page.locator('.stats');
    this.add = this.button(/^Add\b/);
  }

  /** A first visit: opens the page and puts the welcome away. */
  async arrive(fragment = '') {
    await this.open(fragment);
    await this.press('Play');
    await expect(this.page.getByRole('button', { name: 'Play', exact: true })).toBeHidden();
    await this.settled();
  }

  async open(fragment = '') {
    await this.page.goto(this.url + fragment);
    await this.ready();
  }

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.cells.first().waitFor({ state: 'attached' });
  }

  /** A closed screen's history entry goes a moment after it. */
  async settled() {
    await this.page.waitForFunction(
      () =>
        !!history.state?.depth === !!document.querySelector('dialog[open], nm-review, nm-lesson'),
    );
  }

  /** Changes the fragment of the open page, and waits until the app has taken it up. */
  async follow(fragment) {
    await this.page.evaluate((hash) => (location.hash = hash), fragment);
    await this.page.waitForFunction(() => history.state);
  }

  dialog(name) {
    return this.page.getByRole('dialog', { name });
  }

  /** In the open dialog, if there is one. */
  button(name) {
    const scope = this.page.locator('dialog[open], main:not(:has(dialog[open]))');
    return scope.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** For a button that answers even while it is marked disabled. */
  async pressRefusable(name) {
    await this.page.locator('nm-shell:not(.shielded)').waitFor({ state: 'attached' });
    await this.button(name).click({ force: true });
  }

  /** Waits only for the cell to be uncovered. Waiting to see it hold still would double a test's time. */
  async spotOf(cell) {
    const find = (value) => {
      const control = document.querySelector(`.screen:not([hidden]) .grid .cell[value="${value}"]`);
      control?.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
      const middle = [x + width / 2, y + height / 2];
      return control && document.elementFromPoint(...middle) === control && middle;
    };
    return (
      (await this.page.evaluate(find, cell)) ||
      (await this.page.waitForFunction(find, cell)).jsonValue()
    );
  }

  async pick(...cells) {
    for (const cell of cells) await this.page.mouse.click(...(await this.spotOf(cell)));
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  labels() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  async digits() {
    return (await this.labels()).map((label) => parseInt(label) || 0);
  }

  async marked(mark) {
    return (await this.labels()).flatMap((label, cell) =>
      label.includes(`, ${mark}`) ? [cell] : [],
    );
  }

  expectDigits(digits) {
    return expect.poll(() => this.digits()).toEqual(digits);
  }

  expectStats(score, moves, best) {
    return expect(this.stats).toHaveText(`Score ${score} Moves ${moves} Best ${best}`);
  }

  /** Plays the move that a hint advises. Inside the page, as a game can take a hundred of them. */
  playHints(count = Infinity) {
    return this.page.evaluate(async (limit) => {
      const find = (selector) => [...document.querySelectorAll(selector)];
      const until = async (condition) => {
        while (!condition()) await new Promise((resolve) => setTimeout(resolve));
      };
      const advice = () =>
        find('[role=status]').some((each) => /be cleared|not sure/.test(each.textContent));
      const hint = find('.action').find((button) => button.textContent.trim() === 'Hint');
      for (let played = 0; played < limit && !hint.disabled; played++) {
        hint.click();
        await until(advice);
        const pair = find('[aria-label$=", hint"]');
        for (const control of pair.length > 0 ? pair : find('[aria-label^=Add]')) control.click();
        await until(() => !advice());
      }
    }, count);
  }

  /** Inside the page, for the same reason. The app does not know that a solver chose them. */
  playMoves(moves) {
    return this.page.evaluate(async (all) => {
      const find = (selector) => document.querySelector(`.screen:not([hidden]) ${selector}`);
      for (const move of all) {
        if (move === 'add') find('.action:has(.badge)').click();
        else for (const cell of move) find(`.cell[value="${cell}"]`).click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, moves);
  }

  /** Gives the text of the file. */
  async exportBackup() {
    await this.press('Settings');
    const download = this.page.waitForEvent('download');
    await this.press('Export backup');
    const text = readFileSync(await (await download).path(), 'utf8');
    await this.press('Close');
    return text;
  }

  async chooseBackup(content) {
    await this.press('Settings');
    const chooser = this.page.waitForEvent('filechooser');
    await this.press('Import backup');
    const file = {
      name: 'backup.json',
      mimeType: 'application/json',
      buffer: Buffer.from(content),
    };
    await (await chooser).setFiles(file);
  }

  /** Presses Share, and gives what the share sheet was handed. */
  async share() {
    await this.page.evaluate(() => {
      window.shared = new Promise((resolve) => (navigator.share = async (data) => resolve(data)));
    });
    await this.press('Share');
    const { text, ...others } = await this.page.evaluate(() => window.shared);
    expect(others).toEqual({});
    return splitShared(text);
  }

  async paste(text) {
    await this.openModes();
    await this.press(/^Paste/);
    await this.page.getByRole('textbox').fill(text);
    await this.press('Open');
  }

  async openModes() {
    await this.page.getByRole('button', { name: 'Change mode' }).click();
  }

  async chooseMode(name) {
    await this.openModes();
    await this.pressMode(name);
    await expect(this.page.locator('nm-home, nm-group')).toHaveCount(0);
  }

  /** On home, by way of the group that the mode is in. */
  async pressMode(name) {
    if (name in WAYS_IN) await this.press(WAYS_IN[name]);
    await this.press(new RegExp(`^${name === 'Daily Lines' ? 'Today: ' : ''}${name} `));
  }

  /** Makes the page hear that it was hidden or shown, which a headless browser never says. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  }
}

import { LANGUAGES } from '../../src/i18n/languages.ts';
import { pickOne, randomBelow } from '../../src/rules/random.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { expect, test } from './fixtures.ts';
import { Model } from './model.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 100);
/** Playwright slows down with every step that one test has taken. */
const ACTIONS_PER_TEST = 500;
const SEED = process.env.MONKEY_SEED ?? 'monkey';
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const TALLEST_SHEET = 250;

test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'no-preference' } });

async function letLoose({ player, page, site }, random, count) {
  // Deals come from Math.random, so it is seeded too, differently on each load.
  await page.addInitScript(
    (seed) => {
      let state = seed + (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1) * 7919;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
    },
    randomBelow(random, 1e9),
  );
  await player.arrive();
  await expect(player.status).toContainText('Ready to play offline');

  const games = {};
  const deal = async (mode) => (games[mode] = new Model(mode, await player.digits()));
  let model = await deal('classic');
  const reopened = () => Object.assign(model, { selected: undefined, cursor: 0 });

  async function tap(cell) {
    await player.pick(cell);
    model.pick(cell);
  }

  async function goBackFrom(screen) {
    await page.locator(screen).waitFor();
    await player.settled();
    await page.goBack();
    await page.locator(screen).waitFor({ state: 'detached' });
  }

  async function restart() {
    await player.press('Restart');
    model = await deal(model.mode);
  }

  const actions = {
    tap: () => tap(randomBelow(random, model.cells.length)),
    async match() {
      const pair = pickOne(random, model.legalPairs);
      if (!pair) return actions.add();
      if (model.selected !== undefined) await tap(model.selected);
      for (const cell of pair) await tap(cell);
    },
    async drag() {
      const [from, to] = pickOne(random, model.legalPairs) ?? [];
      // A short drag only, so that both ends are in sight on a tall board.
      if (from === undefined || to - from > 3 * model.columns) return;
      await player.spotOf(to);
      await page.mouse.move(...(await player.spotOf(from)));
      await page.mouse.down();
      await page.mouse.move(...(await player.spotOf(to)));
      await page.mouse.up();
      model.selected = from;
      model.pick(to);
    },
    async doubleTap() {
      if (model.columns === 9 && model.cells.length < TALLEST_SHEET && model.canAdd) {
        await player.add.dblclick();
        return model.add();
      }
      const cell = randomBelow(random, model.cells.length);
      // Half a double tap could end the game, after which the other half rightly does nothing.
      if (model.isLegal(model.selected, cell)) return;
      await page.mouse.dblclick(...(await player.spotOf(cell)));
      model.pick(cell);
      model.pick(cell);
    },
    async back() {
      await player.press(pickOne(random, ['Settings', 'How to play']));
      await goBackFrom('dialog');
    },
    async lesson() {
      await player.press('How to play');
      await player.press('Learn');
      await page.locator('.course button').nth(randomBelow(random, 9)).click();
      await page.locator('nm-lesson .full').first().click();
      await goBackFrom('nm-lesson');
      await goBackFrom('nm-learn dialog');
      await goBackFrom('nm-help dialog');
    },
    async language() {
      await player.press('Settings');
      for (const language of [pickOne(random, Object.keys(LANGUAGES).slice(1)), 'en']) {
        await page.getByRole('combobox').selectOption(language);
        await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
        await player.expectDigits(model.cells);
      }
      await goBackFrom('dialog');
    },
    async arrow() {
      const key = pickOne(random, Object.keys(ARROWS));
      await player.keys(key);
      model.steer(...ARROWS[key]);
    },
    async space() {
      await actions.arrow();
      await player.keys('Space');
      model.pick(model.cursor);
    },
    async add() {
      if (model.columns !== 9) return;
      if (model.cells.length > TALLEST_SHEET) return restart();
      await player.pressRefusable(/^Add\b/);
      model.add();
    },
    async undo() {
      await player.keys('u');
      model.undo();
    },
    async switchMode() {
      const mode = pickOne(
        random,
        ['classic', 'ten', 'lines', 'paper'].filter((each) => each !== model.mode),
      );
      await player.settled();
      await player.follow(`#mode=${mode}`);
      model = games[mode] ?? (await deal(mode));
      reopened();
    },
    async reload() {
      await player.reload();
      reopened();
    },
    network() {
      const offline = random() < 0.5;
      site.refuses = () => offline;
    },
  };
  const weights = {
    match: 30,
    tap: 15,
    arrow: 12,
    space: 12,
    drag: 10,
    undo: 6,
    switchMode: 6,
    doubleTap: 4,
    add: 3,
    reload: 2,
    network: 3,
    back: 2,
    lesson: 1,
    language: 1,
  };
  const choices = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  for (let step = 0; step < count; step++) {
    const name = pickOne(random, choices);
    await actions[name]();
    const seen = () =>
      page.evaluate(() => ({
        labels: Array.from(document.querySelectorAll('.grid .cell'), (cell) => cell.ariaLabel),
        stats: document.querySelector('.stats').textContent.match(/\d+/g).slice(0, 2).map(Number),
        canUndo: !document.querySelector('[aria-keyshortcuts=U]').disabled,
        isOver: !!document.querySelector('dialog[open]'),
      }));
    const { labels, score, pairs, before, isOver } = model;
    await expect
      .poll(seen, `step ${step}: ${name}`)
      .toEqual({ labels, stats: [score, pairs], canUndo: !!before, isOver });
    if (!isOver) continue;
    if (before && random() < 0.3) await actions.undo();
    else {
      await player.press('Close');
      await restart();
    }
  }
}

for (let done = 0; done < ACTIONS; done += ACTIONS_PER_TEST) {
  const count = Math.min(ACTIONS_PER_TEST, ACTIONS - done);
  test(`a monkey's actions ${done + 1} to ${done + count} never part the game from its model`, async ({
    player,
    page,
    site,
  }) => {
    test.slow();
    await letLoose({ player, page, site }, seededRandom(`${SEED} ${done}`), count);
  });
}

import { findWinByPlaying } from '../../src/deals/classic.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { pickOne, randomBelow } from '../../src/rules/random.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { expect, test } from './fixtures.ts';
import { Model, Trial } from './model.ts';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 60);
/** Playwright slows down with every step that one test has taken. */
const ACTIONS_PER_TEST = 500;
const SEED = process.env.MONKEY_SEED ?? 'monkey';
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const TALLEST_SHEET = 250;

/** Ann's challenge: cleared on the second try, with a chain of 5. */
const DAILY = 'daily&date=2026-01-02&by=Ann&beat=0t2&plus=c5';

/** What follows `#mode=`, with the rules that are played there. */
const PLACES = {
  classic: 'classic',
  [DAILY]: 'classic',
  ten: 'ten',
  lines: 'lines',
  paper: 'paper',
  'daily-lines&date=2026-01-02&beat=900': 'lines',
  'lines&seed=otter7&beat=2340h': 'lines',
  ladder: 'rated',
  survival: 'lives',
  'survival&seed=otter7&beat=4': 'lives',
};

/** Runs in the page. */
function look() {
  const figures = Array.from(document.querySelectorAll('.stats p'), ({ textContent }) =>
    textContent.replaceAll(',', '').trim().split(/\s+/),
  );
  return {
    labels: Array.from(document.querySelectorAll('.grid .cell'), (cell) => cell.ariaLabel),
    figures: Object.fromEntries(figures.map(([name, value]) => [name, Number(value)])),
    canUndo: !!document.querySelector('[aria-keyshortcuts=U]:enabled'),
    isOver: !!document.querySelector('dialog[open]'),
    hasRival: !!document.querySelector('.rival'),
  };
}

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
  let [place, model] = ['classic'];
  /** The Daily's try in play, whether that has had a move, and its first clear. */
  const day = { tries: 1, isBegun: false, clear: undefined };
  /** The places whose run has been played on, and those whose run now counts with help. */
  const [played, helped] = [new Set(), new Set()];
  /** How each run ended, as the screen gave it. */
  const endings = [];
  /** By seed, whether the player won each of the runs that Bo has replied to. */
  const replies = new Map();

  /** Takes up the board on show. `outcomes` are those of the puzzles that went before it. */
  async function deal(outcomes = []) {
    const [rules, cells] = [PLACES[place], await player.digits()];
    const isTrial = rules === 'rated' || rules === 'lives';
    model = isTrial ? new Trial(cells, rules === 'lives', outcomes) : new Model(rules, cells);
    games[place] = model;
  }

  await deal();
  /** A challenge that has been played before opens with both results. */
  async function reopened() {
    Object.assign(model, { selected: undefined, cursor: model.home });
    await page.locator(`main[data-mode=${place.split('&')[0]}]`).waitFor();
    if (await page.locator('nm-challenge').count()) await player.press('Close');
  }

  /** The rows above a puzzle are out of sight. */
  const anyCell = () => model.home + randomBelow(random, model.cells.length - model.home);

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

  function endTry() {
    if (place !== DAILY || !day.isBegun) return;
    Object.assign(day, { tries: day.tries + 1, isBegun: false });
  }

  async function restart() {
    if (model.pairs > 0) endTry();
    await player.press('Restart');
    if (model instanceof Trial && !(model.hasLives && model.lives === 0)) return model.retry();
    if (place.includes('seed') && played.has(place)) helped.add(place);
    else helped.delete(place);
    await deal();
  }

  async function leaveEnding() {
    await player.press('Close');
    await restart();
  }

  /** An ending gives the score that was on the screen, and says whether it had help. */
  async function checkRunEnding() {
    const [mode, score] = [place.split('&')[0], model.figures.Score];
    const ending = page.locator('nm-ending');
    await expect(ending.locator('dd').first()).toHaveText(score.toLocaleString('en'));
    await expect(ending.locator('.caption')).toHaveText(
      helped.has(place) ? /with help/ : /^(?![^]*with help)/,
    );
    endings.push({ mode, score, helped: helped.has(place), isOver: true });
  }

  /** The first clear of the Daily is the one that stands beside Ann's, whatever is played later. */
  async function checkClassicWin() {
    const [ending, chain] = [page.locator('nm-ending'), Math.max(...model.chains)];
    await expect(ending).toContainText(new RegExp(`Longest chain\\s+${chain}\\b`));
    if (place !== DAILY) return;
    day.clear ??= { tries: day.tries, chain };
    const lead = 2 - day.clear.tries || day.clear.chain - 5;
    await expect(ending.locator('.rivalry dd').first()).toHaveText(
      `cleared on try ${day.clear.tries} Chain of ${day.clear.chain}`,
    );
    await expect(ending.locator('.tally')).toContainText(`${+(lead > 0)} to ${+(lead < 0)}`);
  }

  /** Leaves the coach's explanation of a miss, and a run that it has ended. */
  async function afterMiss() {
    model.isRefused = false;
    await expect(player.status).toContainText(/you took \d and \d|★\d to \d, round the edge/);
    await player.keys('Escape');
    if (!model.hasLives || model.lives > 0) return;
    await player.press('Next: your result');
    await checkRunEnding();
    await leaveEnding();
  }

  async function paste(options) {
    await player.paste(`Try this! ${site.url}#mode=${options} 😀`);
    await page.locator('nm-paste').waitFor({ state: 'detached' });
  }

  async function goTo(next) {
    place = next;
    await player.settled();
    if (random() < 0.3) await paste(place);
    else await player.follow(`#mode=${place}`);
    if (games[place]) model = games[place];
    else await deal();
    await reopened();
  }

  const actions = {
    tap: () => tap(anyCell()),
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
      const cell = anyCell();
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
      await player.dialog('How to play').getByRole('button', { name: 'Learn' }).click();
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
      if (model.isOver) {
        endTry();
        helped.add(place);
      }
      model.undo();
    },
    switchMode: () =>
      goTo(
        pickOne(
          random,
          Object.keys(PLACES).filter((each) => each !== place),
        ),
      ),
    /** Chance alone seldom clears a full board. */
    async win() {
      if (PLACES[place] !== 'classic') await goTo(pickOne(random, ['classic', DAILY]));
      if (model.pairs > 0) await restart();
      if (model.selected !== undefined) await tap(model.selected);
      const line = findWinByPlaying({ columns: 7, cells: model.cells }, random) ?? [];
      await player.playMoves(line);
      for (const cell of line.flat()) model.pick(cell);
    },
    /** There are few of them, so that most are opened again. */
    async reply() {
      const seed = randomBelow(random, 4);
      replies.set(seed, seed < 2);
      await paste(`survival&seed=reply${seed}&by=Bo&beat=${seed * 2}&re=3`);
      const won = [...replies.values()].filter(Boolean).length;
      await expect(page.locator('.tally')).toContainText(`${won} to ${replies.size - won}`);
      await player.press('Close');
      await goTo(place);
    },
    async next() {
      if (!model.isDecided) return;
      await player.press(/^Next/);
      await expect(player.button(/^Next/)).toBeHidden();
      await deal(model.outcomes);
    },
    restart,
    async reload() {
      await player.reload();
      await reopened();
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
    switchMode: 9,
    doubleTap: 4,
    add: 3,
    next: 3,
    restart: 1,
    win: 2,
    reply: 1,
    reload: 2,
    network: 3,
    back: 2,
    lesson: 1,
    language: 1,
  };
  const choices = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  for (let step = 0; step < count; step++) {
    const name = pickOne(random, choices);
    const [earlier, pairs] = [model, model.pairs];
    await actions[name]();
    const hasMatched = model === earlier && model.pairs > pairs;
    if (model.pairs + model.adds > 0 || model.isRefused) played.add(place);
    if (place === DAILY && (hasMatched || model.isCleared)) day.isBegun = true;
    if (model.isRefused) await afterMiss();
    const { labels, figures, before, isOver } = model;
    const isTrial = model instanceof Trial;
    await expect
      .poll(() => page.evaluate(look), `step ${step}: ${name} in ${place}`)
      .toMatchObject({
        labels,
        figures,
        canUndo: !!before,
        isOver: isOver && !isTrial,
        hasRival: place.includes('beat'),
      });
    if (hasMatched && !isOver && PLACES[place] === 'classic') {
      const chain = model.chains.at(-1);
      await expect(player.status).toHaveText(
        chain > 1 ? new RegExp(`Chain of ${chain}\\b`) : /^(?![^]*Chain of)/,
      );
    }
    if (!isOver) continue;
    if (PLACES[place] === 'classic' && model.isCleared) await checkClassicWin();
    if (place.startsWith('lines') && !model.isCleared) await checkRunEnding();
    if (isTrial) await actions.next();
    else if (before && random() < 0.3) await actions.undo();
    else await leaveEnding();
  }

  // Every Ladder puzzle is on record once, and nothing that a friend claimed is.
  const { attempts, best, runs, results } = JSON.parse(await player.exportBackup());
  const stored = attempts.sort((a, b) => a.at - b.at).map(({ solved }) => solved);
  expect(stored).toEqual(games.ladder?.outcomes ?? []);
  expect(best.lines).not.toBe(2340);
  for (const ending of endings) expect(runs).toContainEqual(expect.objectContaining(ending));
  expect(results.find(({ id }) => id === 'daily/2026-01-02')?.chain).toBe(day.clear?.chain);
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

/**
 * Runs in the page, before the app. It finds things only by the names that docs/interface.md
 * promises, so that it can measure any release.
 */
import type { Move } from '../../src/rules/rule-set.ts';

/** In Ladder, Hint has a warning after its name. */
const CONTROLS = ['Undo', /^Hint/, 'Settings'];

const cells = () => [...document.querySelectorAll<HTMLElement>('[aria-label*=", row "]')];
const digits = () => cells().map((cell) => parseInt(cell.ariaLabel!) || 0);

/** The last with that name, as a dialog comes after what it covers. */
function button(name: string | RegExp): HTMLElement | undefined {
  return [...document.querySelectorAll<HTMLElement>('button, [role=button]')].findLast((each) => {
    const label = (each.ariaLabel ?? each.textContent).trim();
    return typeof name === 'string' ? label === name : name.test(label);
  });
}

/** Resolves at the change to the document that makes a condition true. */
function until(holds: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    if (holds()) return resolve();
    new MutationObserver((_, observer) => {
      if (!holds()) return;
      observer.disconnect();
      resolve();
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
}

/** The time at which the next frame has been painted. The priority puts this before the app's tasks. */
function nextPaint(): Promise<number> {
  return new Promise((resolve) =>
    requestAnimationFrame(() =>
      resolve(scheduler.postTask(() => performance.now(), { priority: 'user-blocking' })),
    ),
  );
}

const databaseOpen = new Promise((resolve) => {
  IDBFactory.prototype.open = new Proxy(IDBFactory.prototype.open, {
    apply(...call) {
      const request: IDBOpenDBRequest = Reflect.apply(...call);
      request.addEventListener('success', resolve);
      return request;
    },
  });
});
const mainScreen = until(() => cells().length > 0 && CONTROLS.every(button));

/** The bytes, as sent, of the page and of the script and CSS that had arrived by a time. */
function bytesBy(time: number): number {
  const entries = performance.getEntries() as PerformanceResourceTiming[];
  return entries
    .filter(({ entryType, name }) => entryType === 'navigation' || /\.(js|css)$/.test(name))
    .filter(({ responseEnd }) => responseEnd <= time)
    .reduce((total, { encodedBodySize }) => total + encodedBodySize, 0);
}

/** Presses a button as soon as there is one, and gives the time to the paint that shows `result`. */
async function press(name: string | RegExp, result: () => unknown = () => true): Promise<number> {
  await until(() => button(name));
  const start = performance.now();
  button(name)!.click();
  await until(result);
  return (await nextPaint()) - start;
}

async function play(moves: readonly Move[]): Promise<void> {
  for (const move of moves) {
    if (move === 'add') button(/^Add\b/)!.click();
    else for (const cell of move) cells()[cell].click();
    await nextPaint();
  }
}

/** From the next press to the paint in which the selected cell is selected no longer. */
async function timeMatch(): Promise<number> {
  const isSelected = (cell: HTMLElement) => cell.ariaLabel!.includes(', selected');
  const selected = cells().find(isSelected)!;
  const pressed = new Promise<Event>((resolve) =>
    addEventListener('pointerdown', resolve, { capture: true, once: true }),
  );
  await until(() => !selected.isConnected || !isSelected(selected));
  return (await nextPaint()) - (await pressed).timeStamp;
}

const tools = {
  /** When the main screen was painted with the database open, the bytes by then, and the board. */
  working: Promise.all([mainScreen, databaseOpen]).then(async () => {
    const readyAt = performance.now();
    return { at: await nextPaint(), bytes: bytesBy(readyAt), digits: digits() };
  }),
  says: (words: RegExp) => words.test(document.body.textContent),
  button,
  cells,
  digits,
  press,
  play,
  timeMatch,
};

declare global {
  var probe: typeof tools;
}
globalThis.probe = tools;

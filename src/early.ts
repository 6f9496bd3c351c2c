/**
 * Runs while the end of the page is still downloading. A newcomer has nothing stored to wait for,
 * so they get the welcome and a board to play at once.
 */
import { FirstGame } from './app/first-game.ts';
import { Address } from './platform/address.ts';
import { drawFirstPage } from './ui/first-page.ts';

/** Chromium tells a page nothing when its download breaks off, so only time can. */
const PATIENCE_MS = 10_000;

/** From index.html. It resolves only if there was no database. */
const { firstVisit } = self as { firstVisit?: Promise<unknown> };

let first: FirstGame | undefined;
let appHasArrived = false;

function begin(): void {
  let isOverdue = false;
  const draw = (): void => drawFirstPage(first!, isOverdue);
  first = new FirstGame(Math.random, draw);
  draw();
  setTimeout(() => {
    isOverdue = true;
    if (!appHasArrived) draw();
  }, PATIENCE_MS);
}

void firstVisit?.then(() => appHasArrived || new Address().fragment || begin());

/** Gives the first game, if one was begun. None begins after this. */
export function claimFirstGame(): FirstGame | undefined {
  appHasArrived = true;
  return first;
}

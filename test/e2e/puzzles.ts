/** Ways to play the Ladder or Survival puzzle that a page shows, in any language. */
import { classic } from '../../src/rules/classic.ts';
import { applyMove, isCleared, startingPosition } from '../../src/rules/moves.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { expect } from './fixtures.ts';

const adviser = createAdviser();

/** A line that clears the board, or one whose last move alone loses. */
export function lineThat(outcome, cells) {
  const line = [];
  for (let start = startingPosition({ columns: 7, cells }); !isCleared(start.board);) {
    const { winning, losing } = adviser.choices({ rules: 'classic', start, moves: [] });
    if (outcome === 'loses' && losing.length > 0) return [...line, losing[0]];
    line.push(winning[0]);
    start = applyMove(classic, start, winning[0]).position;
  }
  if (outcome === 'loses') throw new Error('This puzzle has no losing move on the way');
  return line;
}

const onward = ({ page }) => page.locator('.controls .primary');

async function play(player, outcome) {
  await expect(onward(player)).toBeHidden();
  const cells = (await player.cells.allTextContents()).map(Number);
  await player.playMoves(lineThat(outcome, cells));
  await expect(onward(player)).toBeVisible();
}

export const solve = (player) => play(player, 'wins');
export const miss = (player) => play(player, 'loses');
export const goOn = (player) => onward(player).dispatchEvent('click');

/** Plays a Survival run to its ending. */
export async function survive(player, solved) {
  for (const attempt of [...Array(solved).fill(solve), miss, miss, miss]) {
    await attempt(player);
    await goOn(player);
  }
}

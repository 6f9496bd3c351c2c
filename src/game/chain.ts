/** Chains: moves of which each takes a pair that could not have been taken one move earlier. */
import type { Pair } from '../rules/board.ts';
import { pathsJoining } from '../rules/moves.ts';
import type { Step } from '../rules/rule-set.ts';
import { firstPosition, type Game } from './game.ts';

/** A shared Daily has a square for each stretch of so many moves. */
const MOVES_TO_A_SQUARE = 6;

export function hasChains({ rules, start }: Game): boolean {
  return !!rules.falls && start.cells.every(Boolean);
}

/** How long the chain was after each move. Empty for a game without chains. */
export function chainsOf(game: Game): number[] {
  if (!hasChains(game)) return [];
  const { rules } = game;
  let [before, length] = [firstPosition(game), 0];
  let step: Step = { position: before, shifts: [] };
  return (game.moves as readonly Pair[]).map((pair) => {
    const [first, second] = pair.map(
      (cell) => step.shifts.find(({ to }) => to === cell)?.from ?? cell,
    );
    length = pathsJoining(rules, before.board, [first, second]).length > 0 ? 1 : length + 1;
    before = step.position;
    step = rules.remove(before, pair);
    return length;
  });
}

export function longestChain(game: Game): number | undefined {
  return hasChains(game) ? Math.max(0, ...chainsOf(game)) : undefined;
}

/** The longest that the chain was in each stretch of moves, which gives no move away. */
export function chainsByStretch(game: Game): number[] {
  const chains = chainsOf(game);
  return Array.from({ length: Math.ceil(chains.length / MOVES_TO_A_SQUARE) }, (_, index) =>
    Math.max(...chains.slice(index * MOVES_TO_A_SQUARE, (index + 1) * MOVES_TO_A_SQUARE)),
  );
}

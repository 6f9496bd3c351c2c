/** For "Three more like this": easy puzzles of the bank that turn on one idea. */
import { loadBank } from '../../src/deals/bank.ts';
import type { Pair } from '../../src/rules/board.ts';
import { classic } from '../../src/rules/classic.ts';
import { plainestPath } from '../../src/rules/legal-pairs.ts';
import { startingPosition } from '../../src/rules/moves.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { createAdviser, type Adviser } from '../../src/solver/adviser.ts';
import type { Idea } from '../../src/solver/reasons.ts';

const MOST_FOR_AN_IDEA = 60;

/** The idea behind every losing first move, if each breaks a straight pair that wins at once. */
export function plainIdeaOf(adviser: Adviser, notation: string): Idea | undefined {
  const start = startingPosition(parseBoard(classic, notation));
  const ideas = adviser.choices({ rules: 'classic', start, moves: [] }).losing.map((move) => {
    const { link, better } = adviser.judge({ rules: 'classic', start, moves: [move] }).loss!;
    const isPlain =
      better!.length === 1 && !plainestPath(classic, start.board, better![0] as Pair).wraps;
    return isPlain ? link!.idea : undefined;
  });
  return new Set(ideas).size === 1 ? ideas[0] : undefined;
}

export async function generateIdeas(): Promise<Record<Idea, string[]>> {
  const [bank, adviser] = [await loadBank(), createAdviser()];
  const boards: Record<Idea, string[]> = { wrongPartner: [], mindTheFall: [] };
  for (const { board } of bank.slice(0, bank.length / 3)) {
    const idea = plainIdeaOf(adviser, board);
    if (idea && boards[idea].length < MOST_FOR_AN_IDEA) boards[idea].push(board);
  }
  return boards;
}

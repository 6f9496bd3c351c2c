/**
 * Plays winning lines on two boards at once: the last winnable one, and the one that the losing move
 * left. Each line has a pair that is impossible on the second, or it would win there too.
 */
import type { Pair } from '../../rules/board.ts';
import { pathsJoining } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import { track, trackThrough } from './tracking.ts';

export interface BrokenLink {
  /** Its two numbers, by their cells before the losing move. */
  readonly numbers: Pair;
  /** The winning moves that lead to it, and then the link itself. */
  readonly line: readonly Pair[];
}

/** Gives pairs that keep a position winnable. `line` is the moves that led there. */
export type Winners = (position: Position, line: readonly Pair[]) => readonly Pair[];

/** The first impossible pair of each line, the nearest first. */
export function* brokenLinks(
  rules: RuleSet,
  start: Position,
  played: Move,
  winners: Winners,
): Generator<BrokenLink, void> {
  const before = track(start);
  const queue = [{ won: before, lost: trackThrough(rules, before, [played]), line: [] as Pair[] }];
  const seen = new Set<string>();
  for (const { won, lost, line: earlier } of queue) {
    for (const pair of winners(won.position, earlier)) {
      const line = [...earlier, pair];
      const numbers: Pair = [won.cells.indexOf(pair[0]), won.cells.indexOf(pair[1])];
      const there: Pair = [lost.cells[numbers[0]] ?? -1, lost.cells[numbers[1]] ?? -1];
      if (pathsJoining(rules, lost.position.board, there).length === 0) {
        yield { numbers, line };
        continue;
      }
      const next = trackThrough(rules, won, [pair]);
      const key = next.cells.join();
      if (!seen.has(key)) queue.push({ won: next, lost: trackThrough(rules, lost, [there]), line });
      seen.add(key);
    }
  }
}

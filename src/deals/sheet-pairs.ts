import { EMPTY, type Board, type Pair } from '../rules/board.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/** How far sideways each line moves for a row down. */
const LEANS = { straight: [0], diagonal: [-1, 0, 1] };

/**
 * The same list as `legalPairs`, for Lines and 1 to 19. The search spends most of its time here,
 * so this looks forwards only and builds no paths.
 */
export function sheetPairs(rules: RuleSet, { cells, columns }: Board): Pair[] {
  const leans = rules.id === 'lines' ? LEANS.diagonal : LEANS.straight;
  const pairs: Pair[] = [];

  /** Keeps the list in order, and a pair that two paths join in it once. */
  function consider(from: number, to: number): void {
    if (to >= cells.length || !rules.matches(cells[from], cells[to])) return;
    let place = pairs.length;
    while (place > 0 && pairs[place - 1][0] === from && pairs[place - 1][1] >= to) place--;
    if (place === pairs.length) pairs.push([from, to]);
    else if (pairs[place][1] !== to) pairs.splice(place, 0, [from, to]);
  }

  for (let from = 0; from < cells.length; from++) {
    if (cells[from] === EMPTY) continue;
    let next = from + 1;
    while (next < cells.length && cells[next] === EMPTY) next++;
    consider(from, next);
    for (const lean of leans) {
      let to = from;
      let column = from % columns;
      let isInside;
      do {
        to += columns + lean;
        column += lean;
        isInside = to < cells.length && column >= 0 && column < columns;
      } while (isInside && cells[to] === EMPTY);
      if (isInside) consider(from, to);
    }
  }
  return pairs;
}

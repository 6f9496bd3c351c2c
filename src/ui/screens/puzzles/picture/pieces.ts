import { daysOfMonth } from '../../../../game/dates.ts';
import { pickOne } from '../../../../rules/random.ts';
import { seededRandom } from '../../../../rules/seeded-random.ts';
import { HEIGHT, times, WIDTH } from '../../../scenery/outline.ts';

export type Piece = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

const ROWS = 4;
/** Each day past the 28th gives one of these rows an eighth piece. */
const LONG_ROWS = [1, 3, 0];

/** A month's pieces, in the order of its days. Days close together get pieces far apart. */
export function piecesOf(month: string): Piece[] {
  const longRows = LONG_ROWS.slice(0, daysOfMonth(month).length - 28);
  let left = times(ROWS, (row) => {
    const count = longRows.includes(row) ? 8 : 7;
    const [width, height] = [WIDTH / count, HEIGHT / ROWS];
    return times(count, (column) => ({ x: column * width, y: row * height, width, height }));
  }).flat();
  const random = seededRandom(`pieces/${month}`);
  const pieces: Piece[] = [];
  while (left.length > 0) {
    const recent = pieces.slice(-4);
    const apart = left.filter(({ x, y }) =>
      recent.every((other) => Math.hypot(x - other.x, y - other.y) > 90),
    );
    const next = pickOne(random, apart.length > 0 ? apart : left);
    pieces.push(next);
    left = left.filter((piece) => piece !== next);
  }
  return pieces;
}

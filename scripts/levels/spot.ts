/** A Classic position as a node of its game's graph, which grows as it is explored. */
import { COLUMNS } from '../../src/rules/classic.ts';
import { Stacks, STRIDE } from '../../src/solver/classic/stacks.ts';
import { leastLeft } from '../../src/solver/classic/stranded.ts';

const scratch = new Stacks({ columns: COLUMNS, cells: [] });
const END_OF_COLUMN = 0;

function keyOf({ families }: Stacks): string {
  const codes: number[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    for (let slot = column * STRIDE; families[slot]; slot++) codes.push(families[slot]);
    codes.push(END_OF_COLUMN);
  }
  return String.fromCharCode(...codes);
}

function restore(key: string): Stacks {
  scratch.families.fill(0);
  scratch.heights.fill(0);
  scratch.size = key.length - COLUMNS;
  for (let index = 0, column = 0; index < key.length; index++) {
    const code = key.charCodeAt(index);
    if (code === END_OF_COLUMN) column++;
    else scratch.families[column * STRIDE + scratch.heights[column]++] = code;
  }
  return scratch;
}

export class Spot {
  private following?: readonly Spot[];
  private wins?: boolean;

  private constructor(
    private readonly key: string,
    private readonly graph: Map<string, Spot>,
  ) {}

  static of(stacks: Stacks, graph = new Map<string, Spot>()): Spot {
    const key = keyOf(stacks);
    let spot = graph.get(key);
    if (!spot) graph.set(key, (spot = new Spot(key, graph)));
    return spot;
  }

  get size(): number {
    return this.key.length - COLUMNS;
  }

  /** Where each legal pair leads. */
  get next(): readonly Spot[] {
    return (this.following ??= this.expand());
  }

  get isWinnable(): boolean {
    return (this.wins ??=
      this.size === 0 ||
      (leastLeft(restore(this.key)) === 0 && this.next.some((spot) => spot.isWinnable)));
  }

  /** Whether some line clears the board, or still has a pair for each of so many moves. */
  canLast(moves: number): boolean {
    return moves === 0 || this.size === 0 || this.next.some((spot) => spot.canLast(moves - 1));
  }

  private expand(): Spot[] {
    const stacks = restore(this.key);
    return stacks.pairs().map((pair) => {
      const family = stacks.take(pair);
      const spot = Spot.of(stacks, this.graph);
      stacks.putBack(pair, family);
      return spot;
    });
  }
}

/** A measure that is worked out once for each position, however many lines lead there. */
export function measureOnce(
  start: Spot,
  measure: (spot: Spot, measureOf: (next: Spot) => number) => number,
): number {
  const known = new Map<Spot, number>();
  const measureOf = (spot: Spot): number => {
    if (!known.has(spot)) known.set(spot, measure(spot, measureOf));
    return known.get(spot)!;
  };
  return measureOf(start);
}

/** The pages of a story that show the losing move, and what it gave up. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board, Pair } from '../../rules/board.ts';
import type { Move } from '../../rules/rule-set.ts';
import type { Chance, Loss } from '../../solver/reasons.ts';
import { traceBack } from '../../solver/analysis/tracking.ts';
import { describePair } from '../game/describe.ts';
import { cellsOf } from '../game/marks.ts';
import { colour, coloured, nameOf, singleOut, type Cast } from './cast.ts';
import { jammedCells, stuckCells } from './loss.ts';
import { obstacleTo } from './obstacle.ts';
import { drawMove, drawPaths, edgeNote } from './paths.ts';
import { valuesOf, type Page, type Turn } from './story.ts';

/** The move, marked on the board as it was. */
export function cause({ rules, before, move }: Turn, verdict: string, loses: boolean): Page {
  const took = move === 'add' ? t.story.added : t.story.took(...valuesOf(before.board, move));
  return {
    ...drawMove(rules, before.board, move, 'played', loses ? 'loses' : undefined),
    position: before,
    text: sentences(verdict, took, edgeNote(rules, before.board, move)),
  };
}

/** The numbers that get stuck and those of the losing pair, on the board before it. */
export function castOf(
  { before: { board }, move, step }: Turn,
  loss: Loss,
  { frees }: Chance,
): Cast {
  const lost = step.position.board;
  const cells = 'attempt' in loss ? jammedCells(loss.attempt, lost) : stuckCells(loss, lost);
  const stuck = traceBack(cells, step.shifts);
  const cast = { ...colour(board, [...stuck, ...frees]), played: cellsOf(move) };
  const isTwin = (cell: number): boolean =>
    !frees.includes(cell) && board.cells[cell] === board.cells[frees[0]];
  return stuck.some(isTwin) ? singleOut(cast, frees[0]) : cast;
}

/** The numbers from `top` down to the one that stands on `prop`. */
function stackOn({ columns }: Board, prop: number, top: number): number[] {
  return Array.from({ length: (prop - top) / columns }, (_, index) => top + index * columns);
}

/**
 * The partner that the move used up, or the number that it dropped out of line. `line` wins by
 * taking the chance, and `losing` is the moves that are proven to lose in place of the one played.
 */
export function missed(
  turn: Turn,
  cast: Cast,
  { at, own, user, partner, frees }: Chance,
  line: readonly Move[],
  losing: readonly Move[] = [],
): Page {
  const words = t.story;
  const { board } = turn.before;
  const name = (cell: number): string => nameOf(board, cast, cell);
  const isHeld = partner !== own;
  const pair: Pair = [user, partner];
  const { path, blockers, tooHigh } = obstacleTo(turn, pair, line[at]);
  // A drop is no fault in a number that needed one.
  const dropped = turn.step.shifts.map(({ from }) => from).filter((cell) => cell !== tooHigh);
  const falls = isHeld ? stackOn(board, own, user) : frees.filter((cell) => dropped.includes(cell));
  const fate = !isHeld && falls.length > 0 ? words.dropsStuck : words.endsStuck;

  /** It is not named if its partner shares the name, or if a drop of its own is being blamed. */
  function aboutDrop(cell: number): string {
    const isPlain = name(user) !== name(partner) && !(isHeld && cell === user);
    return isPlain ? words.meetLower(name(cell)) : words.linesUp;
  }

  function aboutPath(): string | false {
    if (!path) return aboutDrop(tooHigh!);
    if (blockers.length > 0) return words.inTheWay;
    const loses = losing.some((move) => pair.every((cell) => cellsOf(move).includes(cell)));
    return loses ? words.tooSoon : path.wraps && t.losses.roundEdge;
  }

  return {
    position: turn.before,
    marks: {
      ...cast,
      blocked: coloured(cast),
      hint: pair,
      kept: [...cellsOf(turn.move), ...blockers, ...falls],
      falls,
    },
    paths: path && drawPaths(board, [{ ...path, look: 'missed', blockers }]),
    spoken: describePair(board, pair),
    text: sentences(
      words.rewound,
      isHeld
        ? words.dropped(name(own), name(user), name(partner))
        : words.usedUp(name(own), name(user)),
      aboutPath(),
      frees.length > 0 && fate(name(frees[0])),
    ),
    label: t.coach.showWhy,
  };
}

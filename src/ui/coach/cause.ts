/** The pages of a story that show the losing move, and what it gave up. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { Path } from '../../rules/paths.ts';
import type { Chance, Loss } from '../../solver/reasons.ts';
import { traceBack } from '../../solver/tracking.ts';
import { describePair } from '../play/describe.ts';
import { colour, coloured, nameOf, singleOut, type Cast } from './cast.ts';
import { stuckCells } from './loss.ts';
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

/** The numbers that get stuck and the one that was needed, on the board before the losing pair. */
export function castOf({ before: { board }, step }: Turn, loss: Loss, chance: Chance): Cast {
  const { own, frees } = chance;
  const stuck = traceBack(stuckCells(loss, step.position.board), step.shifts);
  const cast = { ...colour(board, [...stuck, ...frees]), played: [own] };
  const isTwin = (cell: number): boolean =>
    !frees.includes(cell) && board.cells[cell] === board.cells[frees[0]];
  return stuck.some(isTwin) ? singleOut(cast, frees[0]) : cast;
}

/** The partner that the move used up, or the number that it dropped out of line. */
export function missed({ rules, before }: Turn, cast: Cast, chance: Chance): Page {
  const words = t.story;
  const { board } = before;
  const { own, user, partner, frees } = chance;
  const name = (cell: number): string => nameOf(board, cast, cell);
  const isHeld = partner !== own;
  const path = plainestPath(rules, board, [user, partner]) as Path | undefined;
  return {
    position: before,
    marks: {
      ...cast,
      blocked: coloured(cast),
      hint: [user, partner].filter((cell) => cell !== own),
      kept: cast.played,
      falls: isHeld ? [user] : [],
    },
    paths: path && drawPaths(board, [{ ...path, look: 'missed' }]),
    spoken: describePair(board, [user, partner]),
    text: sentences(
      words.rewound,
      isHeld
        ? words.dropped(name(own), name(user), name(partner))
        : words.usedUp(name(own), name(user)),
      !path && words.notYet,
      frees.length > 0 && words.endsStuck(name(frees[0])),
      path?.wraps && t.losses.roundEdge,
    ),
    label: t.coach.showWhy,
  };
}

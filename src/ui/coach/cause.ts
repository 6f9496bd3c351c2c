/** The pages of a story that show the losing move, and what it gave up. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { plainestPath } from '../../rules/legal-pairs.ts';
import type { Path } from '../../rules/paths.ts';
import type { Chance, Loss } from '../../solver/reasons.ts';
import { traceBack } from '../../solver/tracking.ts';
import { describePair } from '../play/describe.ts';
import { cellsOf } from '../play/marks.ts';
import { colour, coloured, nameOf, type Cast } from './cast.ts';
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

/** The losing pair and the numbers that get stuck, on the board before that pair was taken. */
export function castOf({ before, move, step }: Turn, loss: Loss, chance: Chance): Cast {
  const stuck = traceBack(stuckCells(loss, step.position.board), step.shifts);
  return { ...colour(before.board, [...stuck, ...chance.frees]), played: cellsOf(move) };
}

/** The partner that the move used up, or the number that it dropped out of line. */
export function missed({ rules, before }: Turn, cast: Cast, chance: Chance): Page {
  const words = t.story;
  const { board } = before;
  const { at, own, user, partner, frees } = chance;
  const name = (cell: number): string => nameOf(board, cast, cell);
  const isHeld = partner !== own;
  const path = plainestPath(rules, board, [user, partner]) as Path | undefined;
  const line = path ?? { from: user, to: partner, wraps: false, isLater: true };
  const stuck = coloured(cast);
  return {
    position: before,
    marks: {
      ...cast,
      blocked: stuck,
      hint: [user, partner].filter((cell) => cell !== own),
      kept: cast.played,
      falls: isHeld ? [user] : [],
    },
    paths: drawPaths(board, [{ ...line, look: 'missed' }]),
    spoken: describePair(board, [user, partner]),
    text: sentences(
      isHeld
        ? words.dropped(name(own), name(user), name(partner))
        : words.usedUp(name(own), name(user)),
      path ? path.wraps && t.losses.roundEdge : words.notYet(at),
      frees.length === 0 && stuck.length > 0 && words.wouldFree,
    ),
    label: words.seeEffect,
  };
}

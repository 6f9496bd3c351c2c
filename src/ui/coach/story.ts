/** The cause and effect of a loss, as pages for the player to turn. Each is made when it is reached. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position, RuleSet, Step } from '../../rules/rule-set.ts';
import { familyCells } from '../../solver/family-cells.ts';
import type { Loss } from '../../solver/reasons.ts';
import { cellsOf } from '../play/marks.ts';
import { follow } from './cast.ts';
import { blame, explainJam, explainLoss } from './loss.ts';
import { drawMove } from './paths.ts';
import type { Explanation } from './scene.ts';

/** A move, with the board before it and what it did. */
export interface Turn {
  readonly rules: RuleSet;
  readonly before: Position;
  readonly move: Move;
  readonly step: Step;
}

export interface Page extends Explanation {
  readonly position: Position;
  /** The move that is seen being played as the page opens. */
  readonly after?: Turn;
  /** The name of the button that leads here, if it is more than to go on. */
  readonly label?: string;
  /** Whether it is one of a run of moves, which may be skipped. */
  readonly isPassing?: boolean;
}

export type Story = Generator<Page, void>;

export function turnOf(rules: RuleSet, before: Position, move: Move): Turn {
  return { rules, before, move, step: applyMove(rules, before, move)! };
}

export function valuesOf({ cells }: Board, move: Move): [number, number] {
  const [first, second] = cellsOf(move);
  return [cells[first], cells[second]];
}

export function progress(index: number, { length }: readonly Move[]): string | false {
  return length > 1 && t.story.step(index + 1, length);
}

/** The move, marked on the board as it was. */
export function cause({ rules, before, move }: Turn, verdict: string, loses: boolean): Page {
  const took = move === 'add' ? t.story.added : t.story.took(...valuesOf(before.board, move));
  return {
    ...drawMove(rules, before.board, move, 'played', loses ? 'loses' : undefined),
    position: before,
    text: sentences(verdict, took),
  };
}

/** What is wrong with a lost board and, unless that is plain already, the best try played out. */
export function* trouble(
  rules: RuleSet,
  start: Position,
  loss: Loss,
  opening: Partial<Page>,
): Story {
  const reason = explainLoss(loss, start.board);
  yield {
    ...opening,
    ...reason,
    position: start,
    marks: { ...opening.marks, ...reason.marks },
    text: sentences(opening.text, reason.text),
  };
  if (!('attempt' in loss) || loss.attempt.moves.length === 0) return;

  const { moves, isBest, jam } = loss.attempt;
  const words = t.story.attempts[isBest ? 'best' : 'any'];
  let cast = reason.marks?.blocked ?? [];
  let [position, after]: [Position, Turn?] = [start];
  for (const [index, move] of moves.entries()) {
    const { board } = position;
    const drawing = drawMove(rules, board, move, 'hint');
    yield {
      ...drawing,
      position,
      after,
      marks: { ...drawing.marks, ...blame(board, cast, '').marks },
      text: sentences(words.takes(...valuesOf(board, move)), progress(index, moves)),
      label: after ? undefined : t.coach.showWhy,
      isPassing: true,
    };
    after = turnOf(rules, position, move);
    cast = follow(cast, move, after.step.shifts);
    position = after.step.position;
  }
  const end = explainJam(jam, position.board, cast);
  yield { ...end, position, after, text: sentences(words.end, end.text) };
}

/** The numbers that the story of a loss is about, on the board that the losing move left. */
export function castOf(loss: Loss, { step }: Turn): readonly number[] {
  const isAboutFew =
    !('attempt' in loss) || loss.attempt.moves.length > 0 || loss.attempt.jam.cells.length > 0;
  return (isAboutFew && explainLoss(loss, step.position.board).marks?.blocked) || [];
}

/** How a move bears on the numbers that get stuck: it took their other partners, or made some fall. */
function aftermath(turn: Turn, loss: Loss): Partial<Page> {
  const { rules, before, move, step } = turn;
  if (!rules.falls) return {};
  const { board } = step.position;
  const kin = familyCells(board, [familyOf(valuesOf(before.board, move)[0])]);
  const cast = castOf(loss, turn);
  const fell = step.shifts.map(({ to }) => to);
  if (kin.length === 2 && kin.every((cell) => cast.includes(cell))) {
    return { text: t.story.lastPair(board.cells[kin[0]], board.cells[kin[1]]), marks: { fell } };
  }
  return fell.length > 0 ? { text: t.story.fell, marks: { fell } } : {};
}

/** What a losing move left. A `verdict` is for a move that has had no page of its own. */
export function effect(turn: Turn, loss: Loss, verdict?: string): Story {
  const opening = verdict ? { text: verdict } : aftermath(turn, loss);
  const label = t.story.seeEffect;
  return trouble(turn.rules, turn.step.position, loss, { ...opening, after: turn, label });
}

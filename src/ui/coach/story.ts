/** The effect of a loss, as pages for the player to turn. Each is made when it is reached. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position, RuleSet, Step } from '../../rules/rule-set.ts';
import type { Continuation, Loss } from '../../solver/reasons.ts';
import { cellsOf } from '../game/marks.ts';
import { castAfter, colour, coloured, type Cast } from './cast.ts';
import { explainJam, explainLoss, stuckCells } from './loss.ts';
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
  /** Whether it is passed over, unless the player asks for the moves that led to the page after. */
  readonly isOptional?: boolean;
}

/** One move of a line, with the cast where it stands before that move. */
export interface Beat {
  readonly turn: Turn;
  readonly cast: Cast;
  /** The move before it. */
  readonly after?: Turn;
  readonly progress: string | false;
}

export type Story = Generator<Page, void>;

export function turnOf(rules: RuleSet, before: Position, move: Move): Turn {
  return { rules, before, move, step: applyMove(rules, before, move)! };
}

export function valuesOf({ cells }: Board, move: Move): [number, number] {
  const [first, second] = cellsOf(move);
  return [cells[first], cells[second]];
}

export function playOut(
  rules: RuleSet,
  start: Position,
  line: readonly Move[],
  cast: Cast,
): Beat[] {
  let after: Turn | undefined;
  return line.map((move, index) => {
    const turn = turnOf(rules, after?.step.position ?? start, move);
    const progress = line.length > 1 && t.story.step(index + 1, line.length);
    const beat = { turn, cast, after, progress };
    [after, cast] = [turn, castAfter(cast, move, turn.step.shifts)];
    return beat;
  });
}

export function pageOf(
  { turn: { rules, before, move }, cast, after, progress }: Beat,
  text: string,
): Page {
  const drawing = drawMove(rules, before.board, move, 'hint');
  return {
    ...drawing,
    position: before,
    after,
    marks: { ...cast, ...drawing.marks },
    text: sentences(text, progress),
    isPassing: true,
  };
}

/** Where the best try gets stuck. `after` is the move that led to `start`, if yet to be seen. */
export function* bestTry(
  rules: RuleSet,
  start: Position,
  { moves, isBest, jam }: Continuation,
  cast: Cast,
  after?: Turn,
): Story {
  const words = t.story.attempts[isBest ? 'best' : 'any'];
  const label = after ? t.story.seeEffect : t.coach.showWhy;
  for (const beat of playOut(rules, start, moves, cast)) {
    const { before, move, step } = beat.turn;
    const page = pageOf(beat, words.takes(...valuesOf(before.board, move)));
    yield { ...page, after, marks: { ...page.marks, blocked: coloured(cast) }, isOptional: true };
    [after, cast] = [beat.turn, castAfter(cast, move, step.shifts)];
  }
  const { position } = after!.step;
  const end = explainJam(jam, position.board, cast);
  const text = sentences(moves.length > 0 ? words.end : t.story.left, end.text);
  yield { ...end, position, after, text, label };
}

/** What is wrong with a lost board and, unless that is plain already, where the best try ends. */
export function* trouble(
  rules: RuleSet,
  start: Position,
  loss: Loss,
  opening: Partial<Page>,
): Story {
  const { board } = start;
  const reason = explainLoss(loss, board);
  yield { ...opening, ...reason, position: start, text: sentences(opening.text, reason.text) };
  if ('attempt' in loss && loss.attempt.moves.length > 0) {
    yield* bestTry(rules, start, loss.attempt, colour(board, stuckCells(loss, board)));
  }
}

/** What a losing move left. A `verdict` is for a move that has had no page of its own. */
export function effect(turn: Turn, loss: Loss, verdict?: string): Story {
  const opening = { text: verdict, after: turn, label: t.story.seeEffect };
  return trouble(turn.rules, turn.step.position, loss, opening);
}

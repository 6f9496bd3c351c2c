/** Cause, then effect, then cure, as pages for the player to turn. Each is made when it is reached. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position, RuleSet, Step } from '../../rules/rule-set.ts';
import { familyCells } from '../../solver/family-cells.ts';
import type { Loss } from '../../solver/reasons.ts';
import { cellsOf } from '../play/marks.ts';
import { colour, follow, traceBack } from './cast.ts';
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

function valuesOf({ cells }: Board, move: Move): [number, number] {
  const [first, second] = cellsOf(move);
  return [cells[first], cells[second]];
}

function progress(index: number, { length }: readonly Move[]): string | false {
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
  let cast = reason.marks!.blocked!;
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
function castOf(loss: Loss, { step }: Turn): readonly number[] {
  return explainLoss(loss, step.position.board).marks?.blocked ?? [];
}

/** How a move bears on the numbers that get stuck: it took their other partners, or made some fall. */
function aftermath(turn: Turn, loss: Loss): Partial<Page> {
  const { rules, before, move, step } = turn;
  if (!rules.falls) return {};
  const { board } = step.position;
  const kin = familyCells(board, [familyOf(valuesOf(before.board, move)[0])]);
  const cast = castOf(loss, turn);
  if (kin.length === 2 && kin.every((cell) => cast.includes(cell))) {
    return { text: t.story.lastPair(board.cells[kin[0]], board.cells[kin[1]]) };
  }
  const fell = step.shifts.map(({ to }) => to);
  return fell.length > 0 ? { text: t.story.fell, marks: { fell } } : {};
}

/** What a losing move left. A `verdict` is for a move that has had no page of its own. */
export function effect(turn: Turn, loss: Loss, verdict?: string): Story {
  const opening = verdict ? { text: verdict } : aftermath(turn, loss);
  const label = t.story.seeEffect;
  return trouble(turn.rules, turn.step.position, loss, { ...opening, after: turn, label });
}

/** A move that wins in place of `played`, what it leaves, and then the rest of `line`. */
export function* cure(played: Turn, line: readonly Move[], loss?: Loss, rarity?: string): Story {
  const { rules, before } = played;
  const [move, ...rest] = line;
  const words = t.story;
  yield {
    ...drawMove(rules, before.board, move, 'hint', 'wins'),
    position: before,
    text: sentences(
      words.rewound,
      move === 'add' ? words.addWins : words.pairWins(...valuesOf(before.board, move)),
      rarity,
    ),
    label: t.review.whatWins,
  };

  const after = turnOf(rules, before, move);
  const { position, shifts } = after.step;
  const stuck = loss && rules.falls ? traceBack(castOf(loss, played), played.step.shifts) : [];
  const cast = follow(stuck, move, shifts);
  const spared = follow(cellsOf(played.move), move, shifts);
  yield {
    position,
    after,
    marks: { ...colour(position.board, cast), played: loss ? spared : [] },
    text: sentences(
      loss && fateOf(played, line, spared.length),
      cast.length > 0 ? words.freed : words.cured,
    ),
    label: words.seeCure,
  };
  yield* win(rules, position, rest, cast);
}

/** What a winning line does with the pair that lost, of which its first move spared so many. */
function fateOf(
  { rules, before, move: played }: Turn,
  line: readonly Move[],
  spared: number,
): string {
  if (played === 'add') return '';
  if (spared === 1) {
    const kept = played.find((cell) => !cellsOf(line[0]).includes(cell))!;
    return t.story.oneSpared(before.board.cells[kept]);
  }
  let [position, pair] = [before, cellsOf(played)];
  for (const move of line) {
    const step = applyMove(rules, position, move)!;
    [position, pair] = [step.position, follow(pair, move, step.shifts)];
    if (pair.length < 2) break;
  }
  const words = pair.length === 0 ? t.story.tooSoon : t.story.bothSpared;
  return words(...valuesOf(before.board, played));
}

/** A winning line, a move to a page. `watched` keeps its colours until it is cleared. */
export function* win(
  rules: RuleSet,
  start: Position,
  line: readonly Move[],
  watched: readonly number[] = [],
): Story {
  const colours = Object.entries(colour(start.board, watched));
  let [position, after]: [Position, Turn?] = [start];
  for (const [index, move] of line.entries()) {
    const { board } = position;
    const drawing = drawMove(rules, board, move, 'hint');
    yield {
      ...drawing,
      position,
      after,
      marks: { ...drawing.marks, ...Object.fromEntries(colours) },
      text: sentences(
        move === 'add' ? t.story.winAdds : t.story.winTakes(...valuesOf(board, move)),
        progress(index, line),
      ),
      label: after ? undefined : t.review.watch,
      isPassing: true,
    };
    after = turnOf(rules, position, move);
    for (const look of colours) look[1] = follow(look[1], move, after.step.shifts);
    position = after.step.position;
  }
  if (after) yield { position, after, text: t.notices.won };
}

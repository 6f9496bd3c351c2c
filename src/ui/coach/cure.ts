/** The pages of a story that show how to win. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { legalPairs } from '../../rules/legal-pairs.ts';
import { applyMove } from '../../rules/moves.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import type { Loss } from '../../solver/reasons.ts';
import { cellsOf } from '../play/marks.ts';
import { colour, follow, traceBack } from './cast.ts';
import { drawMove } from './paths.ts';
import { castOf, progress, turnOf, valuesOf, type Story, type Turn } from './story.ts';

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
      stuck.length === 0 && moreChoice(played, after),
      cast.length > 0 ? words.freed : words.cured,
    ),
    label: words.seeCure,
  };
  yield* win(rules, position, rest, cast);
}

/** How many pairs the better move leaves in Classic, if that is more than the played one did. */
function moreChoice(played: Turn, better: Turn): string | false {
  if (!played.rules.falls) return false;
  const [few, many] = [played, better].map(
    ({ rules, step }) => legalPairs(rules, step.position.board).length,
  );
  return many > few && t.reasons.keepsOpen(many);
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

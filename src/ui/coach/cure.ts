/** The pages of a story that show how to win. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import type { Chance } from '../../solver/reasons.ts';
import { cellsOf } from '../play/marks.ts';
import { lookOf, nameOf, type Cast } from './cast.ts';
import { drawMove, edgeNote } from './paths.ts';
import { pageOf, playOut, valuesOf, type Beat, type Page, type Story, type Turn } from './story.ts';

function winningPage(beat: Beat): Page {
  const { before, move } = beat.turn;
  const words = t.story;
  return pageOf(
    beat,
    move === 'add' ? words.winAdds : words.winTakes(...valuesOf(before.board, move)),
  );
}

/** The moves from `first` on, and the board that they clear. */
function* toTheEnd(beats: readonly Beat[], first = 0): Story {
  for (const [index, beat] of beats.slice(first).entries()) {
    yield { ...winningPage(beat), label: index === 0 ? t.review.watch : undefined };
  }
  const after = beats.at(-1)?.turn;
  if (after) yield { position: after.step.position, after, text: t.notices.won };
}

/** A winning line, a move to a page. */
export function win(rules: RuleSet, start: Position, line: readonly Move[]): Story {
  return toTheEnd(playOut(rules, start, line, {}));
}

/** The first move after the chance that frees a stuck number, of another colour if there is one. */
function reliefAfter(beats: readonly Beat[], at: number): number {
  const looks = beats.map(({ cast, turn }) =>
    cellsOf(turn.move).flatMap((cell) => lookOf(cast, cell) ?? []),
  );
  const later = [...looks.keys()].filter((index) => index > at && looks[index].length > 0);
  return later.find((index) => !looks[at].includes(looks[index][0])) ?? later.at(0) ?? at;
}

/** The two numbers of a move by their colours, a stuck one first. */
function namesIn({ turn: { before, move }, cast }: Beat): [string, string] {
  const [first, second] = cellsOf(move).map((cell) => nameOf(before.board, cast, cell));
  return lookOf(cast, cellsOf(move)[0]) ? [first, second] : [second, first];
}

/**
 * A move that wins in place of `played`, then the moments of `line` at which the chance is taken and
 * the stuck numbers get free, and then the rest. The moves between those moments are optional.
 */
export function* cure(
  { rules, before }: Turn,
  line: readonly Move[],
  cast: Cast,
  chance?: Chance,
  rarity?: string,
): Story {
  const words = t.story;
  const beats = playOut(rules, before, line, cast);
  const at = chance?.at ?? 0;
  const last = reliefAfter(beats, at);
  const name = (cell: number): string => nameOf(before.board, cast, cell);

  function aboutChance(index: number, { own, user, partner }: Chance): string {
    const isHeld = partner !== own;
    if (index < at) return words.saves(name(own));
    return isHeld
      ? words.heldPairs(name(own), name(user), name(partner))
      : words.pairs(name(user), name(own));
  }

  function opening({ move }: Turn): string {
    const wins = move === 'add' ? words.addWins : words.pairWins(...valuesOf(before.board, move));
    return sentences(words.rewound, wins, rarity);
  }

  let shown = 0;
  for (const [index, beat] of beats.slice(0, last + 1).entries()) {
    if (![0, at, last].includes(index)) {
      yield { ...winningPage(beat), isOptional: true };
      continue;
    }
    const { turn } = beat;
    const { board } = turn.before;
    const drawing = drawMove(rules, board, turn.move, 'hint', 'wins');
    yield {
      ...drawing,
      position: turn.before,
      after: beat.after,
      marks: { ...beat.cast, ...drawing.marks },
      text: sentences(
        index === 0 ? opening(turn) : words.later(index - shown),
        index > at ? words.freePairs(...namesIn(beat)) : chance && aboutChance(index, chance),
        index === last && words.cured,
        // The opening page is full enough.
        index > 0 && edgeNote(rules, board, turn.move),
      ),
      label: index === 0 ? t.review.whatWins : words.seeCure,
    };
    shown = index;
  }
  yield* toTheEnd(beats, last + 1);
}

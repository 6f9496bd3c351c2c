/** The pages of a story that show how to win. */
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Pair } from '../../rules/board.ts';
import type { Move, Position, RuleSet } from '../../rules/rule-set.ts';
import type { Chance } from '../../solver/reasons.ts';
import { cellAfter, follow } from '../../solver/analysis/tracking.ts';
import { cellsOf } from '../game/marks.ts';
import { lookOf, nameOf, roleOf, type Cast } from './cast.ts';
import { obstacleTo } from './obstacle.ts';
import { drawMove, edgeNote } from './paths.ts';
import { pageOf, playOut, valuesOf, type Beat, type Page, type Story, type Turn } from './story.ts';

function winningPage(beat: Beat, purpose?: string): Page {
  const { before, move } = beat.turn;
  const words = t.story;
  const takes = move === 'add' ? words.winAdds : words.winTakes(...valuesOf(before.board, move));
  return pageOf(beat, sentences(takes, purpose));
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

/** Which move takes one of the numbers in the way, and which number. The chance is preferred. */
function unblocking(beats: readonly Beat[], { at, blockers }: Chance): [number, number] | [] {
  let standing = blockers;
  const taken = beats.map(({ turn: { move, step } }) => {
    const blocker = cellsOf(move).find((cell) => standing.includes(cell));
    standing = follow(standing, move, step.shifts);
    return blocker;
  });
  const index = [at, ...taken.keys()].find((each) => taken[each] !== undefined);
  return index === undefined ? [] : [index, taken[index]!];
}

/** What each move before the chance does to bring it about, where that can be seen and named. */
function purposes(
  beats: readonly Beat[],
  { at, own, user, partner }: Chance,
): (string | undefined)[] {
  let next: Pair = [user, partner];
  return beats.slice(0, at).map(({ turn, cast }) => {
    const pair = next;
    const { before, move, step } = turn;
    next = [cellAfter(pair[0], step.shifts), cellAfter(pair[1], step.shifts)];
    const { blockers, tooHigh } = obstacleTo(turn, pair, beats[at].turn.move);
    const named = pair.filter((cell) => roleOf(cast, cell));
    const name = (cell: number): string => nameOf(before.board, cast, cell);
    const clears = cellsOf(move).some((cell) => blockers.includes(cell));
    if (clears && named.length > 0) return t.story.clearsWay(name(named[0]));
    const lowered = named.find((cell) => cell === tooHigh && cellAfter(cell, step.shifts) > cell);
    // A drop is no help to loadLanguage of for the number whose drop lost the game.
    const isBlamed = partner !== own && lowered === pair[0];
    return lowered === undefined || isBlamed ? undefined : t.story.lowers(name(lowered));
  });
}

function takesStuck({ turn: { move }, cast }: Beat): boolean {
  return cellsOf(move).some((cell) => lookOf(cast, cell));
}

/** Whether a move pairs two numbers that would have been stuck. */
function isRelief({ turn: { move }, cast }: Beat): boolean {
  return move !== 'add' && move.every((cell) => lookOf(cast, cell));
}

/**
 * A move that wins in place of the one played, then the moments of `line` at which the chance is
 * taken, a number in the way goes and a stuck pair is free, and then the rest. Once the chance
 * is taken, the moves between them are optional unless they take a stuck number. `intro` goes
 * before the opening words and `rarity` after them.
 */
export function* cure(
  { rules, before }: Turn,
  line: readonly Move[],
  cast: Cast,
  chance?: Chance,
  { intro, rarity }: { intro?: string; rarity?: string } = {},
): Story {
  const words = t.story;
  const beats = playOut(rules, before, line, cast);
  const at = chance?.at ?? 0;
  const [unblocked = 0, blocker] = chance ? unblocking(beats, chance) : [];
  const purpose = chance ? purposes(beats, chance) : [];
  const cleared = Math.max(at, unblocked);
  const relief = beats.findIndex((beat, index) => index > cleared && isRelief(beat));
  const last = Math.max(cleared, relief);
  const name = (cell: number): string => nameOf(before.board, cast, cell);

  function aboutChance(index: number, { own, user, partner, frees }: Chance): string | false {
    if (index !== at)
      return purpose[index] ?? (index === 0 && frees.length > 0 && words.leadsTo(name(frees[0])));
    return partner === own
      ? words.pairs(name(user), name(own))
      : words.heldPairs(name(own), name(user), name(partner));
  }

  function aboutStuck(index: number, beat: Beat): string | false {
    const { move, before } = beat.turn;
    const nameNow = (cell: number): string => nameOf(before.board, beat.cast, cell);
    const [first, second] = cellsOf(move).map(nameNow);
    if (index === relief) return words.freePairs(first, second);
    return index === unblocked && blocker !== undefined && words.unblocks(nameNow(blocker));
  }

  function opening({ move }: Turn): string {
    const wins = move === 'add' ? words.addWins : words.pairWins(...valuesOf(before.board, move));
    return sentences(intro, wins, rarity);
  }

  let shown = 0;
  for (const [index, beat] of beats.slice(0, last + 1).entries()) {
    if (![0, at, unblocked, last].includes(index)) {
      const isOptional = index > at && !takesStuck(beat);
      const skipped = !isOptional && index - shown > 1 && words.later(index - shown);
      // These pages are only a part of the win, so counting its steps would mislead.
      const page = winningPage({ ...beat, progress: false }, purpose[index]);
      yield { ...page, text: sentences(skipped, page.text), isOptional, label: words.seeCure };
      if (!isOptional) shown = index;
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
        chance && aboutChance(index, chance),
        aboutStuck(index, beat),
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

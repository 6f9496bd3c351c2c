/** Reads the place that a link asks for. */
import { isSeed, LONGEST_SEED } from '../../game/run.ts';
import type { Board } from '../../rules/board.ts';
import { isCleared } from '../../rules/moves.ts';
import { LONGEST_NOTATION, makeNotation, parseBoard } from '../../rules/notation.ts';
import { Refusal } from '../../rules/refusal.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { isModeId, MODES } from '../modes/modes.ts';
import { optionsIn, tidied, withoutSpaces } from './link-options.ts';
import { modePlace, slotOf, type Place } from './place.ts';
import { readRival, splitRival } from './rival-options.ts';

/** Room for the largest board with every dash percent-encoded twice, and a tracking query. */
const MAX_LENGTH = LONGEST_NOTATION + 8000;

/** From a link's options to the next space. A line of nothing but more of it is a link that was wrapped. */
const LINK =
  /[#?](?=\S{0,2000}?(?:mode|board)(?:=|%(?:25)?3d))\S+(?:\r?\n(?=\S*[\d=])[\w%=&;-]+$)*/im;

/** The fragment of the first link to a game in a message, whichever address it leads to. */
export function findLink(message: string): string | undefined {
  // With a fragment, a query before it is someone else's.
  return LINK.exec(message)?.[0].replace(/^\?[^#]*(?<!&)(?=#)/, '');
}

/**
 * Gives undefined for a fragment that asks for nothing. Throws a Refusal for one that is wrong. A
 * result that cannot be read, or cannot be true, only calls `onDropped`: the boards still open.
 */
export function parseLink(fragment: string, onDropped?: () => void): Place | undefined {
  const [text, challenge] = splitRival(fragment.replace(/^#/, ''));
  // A query is most often someone else's, and of any length.
  if (text.length > MAX_LENGTH && text.startsWith('?')) return undefined;
  if (text.length > MAX_LENGTH) throw new Refusal('linkTooLong', MAX_LENGTH);
  const tidy = tidied(text);
  const options = optionsIn(tidy);
  if (options.size === 0) {
    if (/^(\?|utm_|$)/.test(tidy)) return undefined;
    throw new Refusal('linkNoMode');
  }

  const mode = withoutSpaces(options.get('mode') ?? 'classic');
  if (!isModeId(mode)) throw new Refusal('linkUnknownMode', mode);
  const { rules, series, boards, sequence, contest } = MODES[mode];
  const adds = options.get('adds');
  for (const option of ['mode', 'adds'] as const) options.delete(option);

  let place: Place = modePlace(mode);
  for (const [option, value] of options) {
    const isFirst: boolean = place.kind === 'mode';
    if (isFirst && option === 'board' && boards) {
      place = { kind: boards, mode, board: properNotation(rules, value) };
    } else if (isFirst && option === series?.kind) {
      place = { kind: series.kind, mode, puzzle: series.parse(withoutSpaces(value)) };
    } else if (isFirst && option === 'seed' && sequence.takesSeed) {
      place = { kind: 'seed', mode, seed: properSeed(value) };
    } else {
      throw new Refusal('linkMisplacedOption', option);
    }
  }
  if (adds !== undefined) return withAdds(place, rules, adds);
  if (challenge.beat === undefined) return place;
  const rival = contest && readRival(challenge, contest);
  if (rival && (place.kind === 'seed' || place.kind === 'date')) return { ...place, rival };
  onDropped?.();
  return place;
}

/** The reverse of `slotOf`. Throws for a name that no place has. */
export function parseSlot(slot: string): Place {
  const [mode, name, value, , adds] = slot.split('/') as [string, ...(string | undefined)[]];
  const kind = isModeId(mode) && MODES[mode].series?.kind;
  const option = value ? `&${name}=${value}` : name && `&${kind}=${name}`;
  const place = parseLink(`#mode=${mode}${option ?? ''}${adds ? `&adds=${adds}` : ''}`)!;
  if (slotOf(place) !== slot) throw new Error(`No place is called ${slot}`);
  return place;
}

function properSeed(text: string): string {
  const seed = withoutSpaces(text).normalize();
  if (!isSeed(seed)) throw new Refusal('linkSeed', text, LONGEST_SEED);
  return seed;
}

function withAdds(place: Place, { add }: RuleSet, text: string): Place {
  const limit = add?.limit ?? Infinity;
  if (place.kind !== 'link' || limit === Infinity) throw new Refusal('linkMisplacedOption', 'adds');
  if (!/^\d+$/.test(text) || +text > limit) throw new Refusal('linkAdds', text, limit);
  return +text > 0 ? { ...place, adds: +text } : place;
}

/** One spelling per board, so that every form of a link resumes the same game. */
function properNotation(rules: RuleSet, text: string): string {
  const board = boardIn(rules, text);
  if (isCleared(board)) throw new Refusal('boardEmpty');
  return makeNotation(rules, board);
}

/** Spaces mean nothing, unless they are all that divides the rows, as in `191 928`. */
function boardIn(rules: RuleSet, text: string): Board {
  try {
    if (/^\d\d+( \d+)+$/.test(text)) return parseBoard(rules, text.replaceAll(' ', '-'));
  } catch {
    // They were not rows after all.
  }
  return parseBoard(rules, withoutSpaces(text));
}

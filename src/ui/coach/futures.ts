/** Words and draws each step of an explanation's two views. It works nothing out about the loss. */
import type { TemplateResult } from 'lit';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board, Pair } from '../../rules/board.ts';
import { familyOf } from '../../rules/families.ts';
import type { Position, RuleSet } from '../../rules/rule-set.ts';
import { track, trackThrough, type Tracked } from '../../solver/analysis/tracking.ts';
import { lineBetween } from '../../solver/classic/crossing.ts';
import type { Explanation } from '../../solver/reasons.ts';
import type { Marks } from '../board/board-view.ts';
import { describePair, whereIs } from '../game/describe.ts';
import { cellsOf } from '../game/marks.ts';
import { centreOf, cornerOf, drawLines, lineOf, signAt, type Line } from './paths.ts';
import type { CoachScene } from './scene.ts';

export type Future = 'yours' | 'better';

export interface FutureStep {
  readonly rules: RuleSet;
  readonly loss: Explanation;
  /** The position that both futures begin at. */
  readonly start: Position;
  /** How many of the future's moves have been played. */
  readonly count: number;
  /** How many of the moves to the dead end the player made. */
  readonly ownMoves: number;
}

interface Picture {
  readonly text: string;
  /** It follows the view's name, over the text. */
  readonly detail?: string | false;
  /** For a losing move that was also the last. */
  readonly aside?: string;
  readonly marks: Marks;
  readonly lines: readonly Line[];
  readonly signs?: readonly unknown[];
}

const CROSSED_APART = 0.12;

function digitsOf({ start: { board }, loss }: FutureStep): [followed: number, partner: number] {
  return [board.cells[loss.followed!], board.cells[loss.link?.partner ?? 0]];
}

/** The line that would join two numbers, with a cross on each that stands between them. */
function blockedLine(board: Board, pair: Pair, look: Line['look']): Line | undefined {
  const path = lineBetween(board, pair);
  return path && { ...path, look, blockers: path.via.filter((cell) => board.cells[cell]) };
}

/** A line between the link's two numbers, while both are on the board. */
function linkLine(
  { rules, loss }: FutureStep,
  { position: { board }, cells }: Tracked,
  isNext: boolean,
): Line[] {
  const [from, to] = [cells[loss.followed!], loss.link && cells[loss.link.partner]];
  if (from === undefined || to === undefined) return [];
  if (isNext) return lineOf(rules, board, [from, to], 'link');
  // They are in line already if they will be taken just as far apart, or share a column.
  const [first, second] = loss.better!.at(-1) as Pair;
  const isInLine =
    Math.abs(from - to) === Math.abs(first - second) || (from - to) % board.columns === 0;
  return [
    (isInLine && blockedLine(board, [from, to], 'route')) || {
      from,
      to,
      wraps: false,
      look: 'thread',
    },
  ];
}

/** What the losing move did, which both the step before it and the one after it show. */
function describeMove(step: FutureStep): string {
  const { rules, loss, start } = step;
  const words = t.futures;
  const [own, partner] = digitsOf(step);
  if (!loss.better) return loss.isOdd ? words.odd(t.family(familyOf(own))) : t.ending.neverWinnable;
  if (!loss.link) return loss.moves[0] === 'add' ? words.addLoses : words.pairLoses;
  if (loss.link.idea === 'wrongPartner') return words.took(own, partner);
  const fell =
    trackThrough(rules, track(start), loss.moves.slice(0, 1)).cells[loss.followed!] !==
    loss.followed;
  if (loss.better.length === 1) return (fell ? words.fell : words.partnerFell)(own, partner);
  return fell ? words.tooSoon(`★${own}`, `${partner}`) : words.tooSoon(`${partner}`, `★${own}`);
}

/** Where each number of the link stood before the losing move, if it is no longer there. */
function traces(
  { loss, start }: FutureStep,
  { position: { board }, cells }: Tracked,
): TemplateResult[] {
  return [loss.followed!, loss.link!.partner].flatMap((number) => {
    const [x, y] = centreOf(board, number);
    const now = cells[number];
    const digit = start.board.cells[number];
    if (now === number || number >= board.cells.length) return [];
    const trace = board.cells[number]
      ? []
      : [signAt(now === undefined ? 'trace taken' : 'trace', [x, y], digit)];
    if (now !== undefined)
      return [...trace, signAt('arrow', [x, centreOf(board, now)[1] - 0.52], '')];
    return board.cells[number] ? [signAt('taken small', cornerOf(board, number), digit)] : trace;
  });
}

function yours(step: FutureStep, now: Tracked): Picture {
  const { rules, loss, start, count, ownMoves } = step;
  const { board } = now.position;
  const words = t.futures;
  const link = linkLine(step, track(start), loss.better?.length === 1);
  const move = loss.moves.at(count);
  if (count === 0 && move) {
    const played = loss.better ? cellsOf(move) : [];
    const mistake = loss.better ? lineOf(rules, board, move, 'mistake') : [];
    const detail =
      link[0]?.wraps && !mistake[0]?.wraps
        ? words.linkWraps(...digitsOf(step))
        : played.length > 0 && words.youTook(board.cells[played[0]], board.cells[played[1]]);
    const lines = [...mistake, ...link];
    return { text: describeMove(step), detail, marks: { played, mistake: played }, lines };
  }
  if (count === 1 && loss.link && board.cells.length === start.board.cells.length) {
    const lines = link.map((line) => ({ ...line, blockers: [], isBroken: true }));
    const aside = move ? undefined : words.left(digitsOf(step)[0]);
    return { text: describeMove(step), aside, marks: {}, lines, signs: traces(step, now) };
  }
  if (move) {
    const takesFollowed = cellsOf(move).includes(now.cells[loss.followed ?? -1] ?? -1);
    const text = takesFollowed
      ? words.settles(digitsOf(step)[0])
      : count < ownMoves
        ? words.playedOn
        : words.tried;
    return { text, marks: { played: cellsOf(move) }, lines: lineOf(rules, board, move, 'played') };
  }
  return deadEnd(step, now);
}

/** Two crossed pairs, or else what keeps the followed number from the nearest that it matches. */
function deadEnd({ rules, loss }: FutureStep, { position: { board }, cells }: Tracked): Picture {
  const words = t.futures;
  const blocked = [...board.cells.keys()].filter((cell) => board.cells[cell]);
  if (loss.crossing) {
    const lines = loss.crossing.map((path, index): Line => ({
      ...path,
      look: 'crossed',
      offset: (2 * index - 1) * CROSSED_APART,
    }));
    return { text: words.crossed, marks: { blocked }, lines };
  }
  const own = cells[loss.followed ?? -1];
  if (own === undefined) return { text: words.deadEnd, marks: { blocked }, lines: [] };
  const matching = blocked.filter(
    (cell) => cell !== own && rules.falls && rules.matches(board.cells[own], board.cells[cell]),
  );
  const [line] = matching
    .flatMap((cell) => blockedLine(board, [own, cell], 'crossed') ?? [])
    .sort((a, b) => +a.wraps - +b.wraps || a.blockers!.length - b.blockers!.length);
  const partner = line ? line.from + line.to - own : matching.at(0);
  if (partner === undefined)
    return { text: words.left(board.cells[own]), marks: { blocked }, lines: [] };
  const text = words.cutOff(board.cells[own], board.cells[partner]);
  return { text, marks: { blocked, partner: [partner] }, lines: line ? [line] : [] };
}

function better(step: FutureStep, now: Tracked): Picture {
  const { rules, loss, count } = step;
  const words = t.futures;
  const move = loss.better!.at(count);
  if (!move) return { text: words.saved, marks: {}, lines: [] };
  const marks = { hint: cellsOf(move) };
  const hint = lineOf(rules, now.position.board, move, 'hint');
  if (!loss.link)
    return { text: move === 'add' ? words.addSaves : words.pairSaves, marks, lines: hint };
  const isLink = count === loss.better!.length - 1;
  const link = linkLine(step, now, isLink);
  if (isLink) return { text: words.pairs(...digitsOf(step)), marks, lines: link };
  const purpose = link[0].blockers?.length ? words.clearsWay : words.linesUp;
  return {
    text: count === 0 ? purpose(...digitsOf(step)) : words.then,
    marks,
    lines: [...hint, ...link],
  };
}

export function sceneOfStep(future: Future, step: FutureStep): CoachScene {
  const { rules, loss, start, count } = step;
  const moves = future === 'yours' ? loss.moves : loss.better!;
  const now = trackThrough(rules, track(start), moves.slice(0, count));
  const { board } = now.position;
  const { text, aside, detail, marks, lines, signs } = (future === 'yours' ? yours : better)(
    step,
    now,
  );
  const cellOf = (number: number | undefined): number[] => [now.cells[number ?? -1] ?? []].flat();
  const [followed, partner] = [cellOf(loss.followed), cellOf(loss.link?.partner)];
  const name =
    future === 'better'
      ? t.futures.better
      : loss.link
        ? t.ideas.names[loss.link.idea]
        : loss.better && t.futures.yours;
  // After a detail, "round the edge" is read as said of the player's own pair.
  const wraps = lines.some((line) => line.wraps && (!detail || line.look === 'mistake'));
  return {
    position: now.position,
    marks: { followed, partner, ...marks },
    paths: [drawLines(board, lines), signs],
    spoken: sentences(
      ...followed.map((cell) => t.futures.starred(t.board.cell(...whereIs(board, cell)))),
      ...lines.map(({ from, to, isBroken }) => !isBroken && describePair(board, [from, to])),
    ),
    notice: {
      title: [name, detail, wraps && t.futures.roundEdge].filter(Boolean).join(' · '),
      text,
      aside,
      tone: 'coach',
    },
  };
}

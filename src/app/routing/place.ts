import { writeDetail, writeScore, writeWholeScore, type Rival } from '../../game/challenge.ts';
import { LESSONS, type LessonId } from '../../game/lessons.ts';
import type { Idea } from '../../solver/reasons.ts';
import type { ModeId } from '../modes/modes.ts';

/** A mode's own game. In a mode of levels or days, it asks for the current one of them. */
export interface ModePlace {
  readonly kind: 'mode';
  readonly mode: ModeId;
}

/** A level, such as `12`, or a day, such as `2026-12-25`. */
export interface PuzzlePlace {
  readonly kind: 'level' | 'date';
  readonly mode: ModeId;
  readonly puzzle: string;
  /** It is part of the link, and not of the slot. */
  readonly rival?: Rival;
}

/** A run whose boards are the same for everyone. */
export interface SeedPlace {
  readonly kind: 'seed';
  readonly mode: ModeId;
  readonly seed: string;
  readonly rival?: Rival;
}

interface GivenBoard {
  readonly mode: ModeId;
  /** In the notation of links. */
  readonly board: string;
  /** How many Adds count as used already, if any do. */
  readonly adds?: number;
}

/** A board from a link, or a position to practise, which is most often one of the player's own. */
export interface BoardPlace extends GivenBoard {
  readonly kind: 'link' | 'own';
  /** Set if it is one of a few that turn on one idea. It is part of no link, and is not stored. */
  readonly drill?: { readonly idea: Idea; readonly boards: readonly string[] };
}

/** It has no link, and its game is not saved. */
export interface LessonPlace extends GivenBoard {
  readonly kind: 'lesson';
  readonly lesson: LessonId;
}

/** Which game is meant. Each place has a save of its own. */
export type Place = ModePlace | PuzzlePlace | SeedPlace | BoardPlace | LessonPlace;

export function modePlace(mode: ModeId): ModePlace {
  return { kind: 'mode', mode };
}

export function dayPlace(mode: ModeId, date: string): PuzzlePlace {
  return { kind: 'date', mode, puzzle: date };
}

export function levelPlace(mode: ModeId, level: number): PuzzlePlace {
  return { kind: 'level', mode, puzzle: String(level) };
}

export function ownPlace(board: string, drill?: BoardPlace['drill']): BoardPlace {
  return { kind: 'own', mode: 'endgames', board, drill };
}

export function lessonPlace(lesson: LessonId): LessonPlace {
  const { rules, board, adds } = LESSONS[lesson];
  return { kind: 'lesson', mode: rules, board, adds, lesson };
}

export function isPuzzle(place: Place): place is PuzzlePlace {
  return 'puzzle' in place;
}

/** Whether the place holds its own board, and so needs no dealer. */
export function isGivenBoard(place: Place): place is BoardPlace | LessonPlace {
  return 'board' in place;
}

export function rivalAt(place: Place): Rival | undefined {
  return 'rival' in place ? place.rival : undefined;
}

/** Its name in storage: `classic`, `ten/12`, `daily/2026-12-25`, `lines/seed/otter7`, `ten/board/55`. */
export function slotOf(place: Place): string {
  if (isPuzzle(place)) return `${place.mode}/${place.puzzle}`;
  if (place.kind === 'seed') return `${place.mode}/seed/${place.seed}`;
  if (!isGivenBoard(place)) return place.mode;
  return `${place.mode}/board/${place.board}${place.adds ? `/adds/${place.adds}` : ''}`;
}

/** Best is kept by mode, or by level where levels differ in what they can score. */
export function bestKey(place: Place): string {
  return place.kind === 'level' ? slotOf(place) : place.mode;
}

/** The name comes first, where the words of a message cannot run on into it. */
function optionsFor({ score, name, answers }: Rival): string {
  // A messenger may end a link at any of the characters that are otherwise left as they are.
  const by =
    name &&
    encodeURIComponent(name).replace(/[!'()*.~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  const re = answers && writeWholeScore(answers);
  const options = Object.entries({ by, beat: writeScore(score), plus: writeDetail(score), re });
  return options.map(([option, value]) => (value ? `&${option}=${value}` : '')).join('');
}

export function fragmentOf(place: Place): string {
  const mode = `#mode=${place.mode}`;
  const rival = rivalAt(place);
  const beat = rival ? optionsFor(rival) : '';
  if (isPuzzle(place)) return `${mode}&${place.kind}=${place.puzzle}${beat}`;
  if (place.kind === 'seed') return `${mode}&seed=${place.seed}${beat}`;
  if (!isGivenBoard(place)) return mode;
  return `${mode}&board=${place.board}${place.adds ? `&adds=${place.adds}` : ''}`;
}

import { calendar, numbered } from '../../game/series.ts';
import { classic, COLUMNS, ROWS } from '../../rules/classic.ts';
import { lines } from '../../rules/lines.ts';
import { paper } from '../../rules/paper.ts';
import { ten } from '../../rules/ten.ts';
import type { Place } from '../routing/place.ts';
import type { Mode } from './mode.ts';
import type { Sequence } from './sequence.ts';
import { days } from './sequences/days.ts';
import { practice } from './sequences/practice.ts';
import { rated } from './sequences/rated.ts';
import { lives, stages } from './sequences/runs.ts';
import { lessonSequence, levels, linked, single } from './sequences/single.ts';
import * as dealers from './dealers.ts';

const CLASSIC_HELP = ['equalOrTen', 'lines', 'wrap', 'fall'] as const;
const LINES_HELP = ['equalOrTen', 'lines', 'wrap', 'addFive', 'points'] as const;

const table = {
  classic: {
    rules: classic,
    loadDealer: () => dealers.dealClassic,
    sequence: single,
    boards: 'link',
    help: [...CLASSIC_HELP, 'chains'],
  },
  lines: {
    rules: lines,
    loadDealer: () => dealers.dealLines,
    sequence: stages,
    boards: 'link',
    contest: { by: 'score', most: 1e9 },
    help: [...LINES_HELP, 'stages'],
    showsGone: true,
    offersLesson: true,
  },
  daily: {
    rules: classic,
    loadDealer: () => dealers.dealDaily,
    sequence: days,
    series: calendar,
    contest: { by: 'tries', most: ROWS * COLUMNS },
    help: [...CLASSIC_HELP, 'chains'],
  },
  'daily-lines': {
    rules: lines,
    loadDealer: () => dealers.dealDailyLines,
    sequence: days,
    series: calendar,
    contest: { by: 'score', most: 10_000 },
    help: LINES_HELP,
    showsGone: true,
    offersLesson: true,
  },
  ladder: {
    rules: classic,
    loadDealer: dealers.loadLadder,
    sequence: rated,
    help: ['rated', ...CLASSIC_HELP],
  },
  survival: {
    rules: classic,
    loadDealer: dealers.loadSurvival,
    sequence: lives,
    contest: { by: 'score', most: 10_000 },
    help: ['threeLives', ...CLASSIC_HELP],
  },
  endgames: {
    rules: classic,
    loadDealer: dealers.loadEndgames,
    sequence: { ...levels, isCoached: true },
    series: numbered(120),
    boards: 'own',
    help: ['oneWay', ...CLASSIC_HELP],
  },
  ten: {
    rules: ten,
    loadDealer: dealers.loadTen,
    sequence: levels,
    series: numbered(60),
    boards: 'link',
    help: ['ten', 'edges', 'strand'],
    offersLesson: true,
  },
  paper: {
    rules: paper,
    loadDealer: () => dealers.dealPaper,
    sequence: single,
    boards: 'link',
    help: ['equalOrTen', 'noDiagonals', 'wrap', 'addStuck'],
    offersLesson: true,
  },
} satisfies Record<string, Mode>;

export type ModeId = keyof typeof table;
export const MODES: Record<ModeId, Mode> = table;
export const MODE_IDS = Object.keys(MODES) as ModeId[];
/** The modes with a board a day. They share one calendar and one streak. */
export const DAILY_MODES = MODE_IDS.filter((mode) => MODES[mode].series?.kind === 'date');

export function isModeId(text: string): text is ModeId {
  return Object.hasOwn(MODES, text);
}

export function sequenceAt(place: Place): Sequence {
  if (place.kind === 'lesson') return lessonSequence(place.lesson);
  if (place.kind === 'own') return practice;
  return place.kind === 'link' ? linked : MODES[place.mode].sequence;
}

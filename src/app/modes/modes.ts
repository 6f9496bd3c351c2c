import { days, levels } from '../../game/series.ts';
import { classic, COLUMNS, ROWS } from '../../rules/classic.ts';
import { lines } from '../../rules/lines.ts';
import { paper } from '../../rules/paper.ts';
import { ten } from '../../rules/ten.ts';
import * as dealers from './dealers.ts';
import type { Mode } from './mode.ts';

const CLASSIC_HELP = ['equalOrTen', 'lines', 'wrap', 'fall'] as const;
const LINES_HELP = ['equalOrTen', 'lines', 'wrap', 'addFive', 'points'] as const;

const table = {
  classic: {
    rules: classic,
    loadDealer: () => dealers.dealClassic,
    boards: 'link',
    group: 'games',
    picture: '..#37####',
    help: CLASSIC_HELP,
    statistics: ['habits', 'totals'],
  },
  lines: {
    rules: lines,
    loadDealer: () => dealers.dealLines,
    boards: 'link',
    run: 'stages',
    contest: { by: 'score', most: 1e9 },
    group: 'games',
    picture: '#######+.',
    help: [...LINES_HELP, 'stages'],
    statistics: ['runs', 'totals'],
    showsGone: true,
    offersLesson: true,
  },
  daily: {
    rules: classic,
    loadDealer: () => dealers.dealDaily,
    series: days,
    contest: { by: 'tries', most: ROWS * COLUMNS },
    group: 'today',
    picture: '#.#.★.#.#',
    help: CLASSIC_HELP,
    statistics: ['habits', 'totals'],
  },
  'daily-lines': {
    rules: lines,
    loadDealer: () => dealers.dealDailyLines,
    series: days,
    contest: { by: 'score', most: 10_000 },
    group: 'today',
    picture: '####★##+.',
    help: LINES_HELP,
    showsGone: true,
    offersLesson: true,
  },
  ladder: {
    rules: classic,
    loadDealer: dealers.loadLadder,
    isPractice: true,
    isTrial: true,
    isRated: true,
    group: 'puzzles',
    picture: '..3.2#1##',
    help: ['rated', ...CLASSIC_HELP],
    figures: ['rating', 'solved'],
    statistics: ['rating'],
  },
  survival: {
    rules: classic,
    loadDealer: dealers.loadSurvival,
    isPractice: true,
    isTrial: true,
    run: 'lives',
    contest: { by: 'score', most: 10_000 },
    group: 'puzzles',
    picture: '#.##3#.#.',
    help: ['threeLives', ...CLASSIC_HELP],
    figures: ['score', 'lives', 'best'],
    statistics: ['runs'],
  },
  endgames: {
    rules: classic,
    loadDealer: dealers.loadEndgames,
    series: levels(120),
    boards: 'own',
    isPractice: true,
    group: 'puzzles',
    picture: '....?.###',
    help: ['oneWay', ...CLASSIC_HELP],
  },
  ten: {
    rules: ten,
    loadDealer: dealers.loadTen,
    series: levels(60),
    boards: 'link',
    group: 'puzzles',
    picture: '19#..#55.',
    help: ['ten', 'edges', 'strand'],
    offersLesson: true,
  },
  paper: {
    rules: paper,
    loadDealer: () => dealers.dealPaper,
    boards: 'link',
    group: 'lesser',
    picture: '123#.##.#',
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

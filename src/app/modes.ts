import { days, levels } from '../game/series.ts';
import { classic } from '../rules/classic.ts';
import { lines } from '../rules/lines.ts';
import { parseBoard } from '../rules/notation.ts';
import { paper, PAPER_START } from '../rules/paper.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { ten } from '../rules/ten.ts';
import { dailyBoard } from '../solver/daily.ts';
import { randomBoard, winnableDeal } from '../solver/deal.ts';
import type { Dealer, Mode } from './mode.ts';

const CLASSIC_HELP = ['equalOrTen', 'lines', 'wrap', 'fall'] as const;

function levelDealer(rules: RuleSet, file: { default: string[] }): Dealer {
  return ({ puzzle }) => parseBoard(rules, file.default[Number(puzzle) - 1]);
}

const table = {
  classic: {
    rules: classic,
    boards: 'link',
    hasHabits: true,
    group: 'games',
    picture: '..#37####',
    help: CLASSIC_HELP,
    loadDealer: () => (deal) =>
      deal.pureRandom ? randomBoard(deal.random) : winnableDeal(deal.random).board,
  },
  daily: {
    rules: classic,
    series: days,
    hasHabits: true,
    group: 'today',
    picture: '#.#.★.#.#',
    help: CLASSIC_HELP,
    loadDealer:
      () =>
      ({ puzzle }) =>
        dailyBoard(puzzle!),
  },
  endgames: {
    rules: classic,
    series: levels(120),
    boards: 'own',
    isPractice: true,
    group: 'puzzles',
    picture: '....?.###',
    help: ['oneWay', ...CLASSIC_HELP],
    loadDealer: async () => levelDealer(classic, await import('../solver/levels/endgames.json')),
  },
  ten: {
    rules: ten,
    series: levels(60),
    boards: 'link',
    group: 'puzzles',
    picture: '19#..#55.',
    help: ['ten', 'edges', 'strand'],
    offersLesson: true,
    loadDealer: async () => levelDealer(ten, await import('../solver/levels/ten.json')),
  },
  lines: {
    rules: lines,
    boards: 'link',
    group: 'games',
    picture: '#######+.',
    help: ['equalOrTen', 'lines', 'wrap', 'addFive', 'points'],
    offersLesson: true,
    loadDealer: async () => {
      const { winnableLinesDeal } = await import('../solver/sheet.ts');
      return ({ random }) => winnableLinesDeal(random).board;
    },
  },
  paper: {
    rules: paper,
    boards: 'link',
    group: 'lesser',
    picture: '123#.##.#',
    help: ['equalOrTen', 'noDiagonals', 'wrap', 'addStuck'],
    offersLesson: true,
    loadDealer: () => () => parseBoard(paper, PAPER_START),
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

import { settings } from '../../../src/app/records/settings.ts';
import { dailyBoard } from '../../../src/deals/daily.ts';
import { classic } from '../../../src/rules/classic.ts';
import { makeNotation } from '../../../src/rules/notation.ts';

/** The backup of a long-standing player, with large figures and many games one move from their end. */
export const NOW = Date.parse('2026-12-29T12:00Z');

/** As long as a name may be. */
export const LONG_NAME = 'Maximiliane Wolfgang';

const DAY = 86_400_000;
const range = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const result = (id, rest) => ({
  id,
  mode: id.split('/')[0],
  at: NOW - DAY,
  left: 0,
  assisted: false,
  ...rest,
});
const save = (id, start, rest) => ({
  game: {
    id,
    start,
    carried: { score: 0, pairs: 0, boards: 0 },
    moves: [],
    undoFloor: 0,
    assisted: false,
    ...rest,
  },
});
const fixed = (slot, start, rest) => ({ [slot]: save(slot, start, rest) });
const stage = (seed, start, spentAdds) =>
  save(seed, start, {
    spentAdds,
    stage: 12,
    carried: { score: 23_456, pairs: 1234, boards: 11 },
    run: { seed, began: NOW - DAY, bestBefore: 20_000, helped: true },
  });

/** Its first pair, cells 80 and 81, loses. */
const TRAP = '0700830-0246640';
const lastLife = (seed) =>
  save(seed, TRAP, {
    carried: { score: 0, pairs: 0, boards: 16 },
    run: { seed, began: NOW - DAY, bestBefore: 12, misses: [TRAP, TRAP] },
  });

const days = range(100, (index) => NOW - (index + 1) * DAY).flatMap((at, index) => {
  const date = new Date(at).toISOString().slice(0, 10);
  if (index === 3 || index === 6) return [];
  return [
    result(`daily/${date}`, { at, left: index % 9 === 8 ? 4 : 0, assisted: index % 4 === 3 }),
    ...(index % 3 ? [] : [result(`daily-lines/${date}`, { at })]),
  ];
});

export const veteran = {
  app: 'number-match',
  version: 11,
  games: {
    lines: stage('first', '192345678-234567823-4567', 2),
    'lines/seed/won': stage('won', '55', 2),
    'lines/seed/lost': stage('lost', '551234', 5),
    survival: lastLife('first'),
    'survival/seed/otter7': lastLife('otter7'),
    ladder: save('rung', TRAP, { rated: { puzzle: 100, rating: 1200 } }),
    ...fixed('daily/2026-12-29', makeNotation(classic, dailyBoard('2026-12-29')), {
      tries: [12, 4],
    }),
    ...fixed('daily/2026-12-22', '0700830-0246640'),
    ...fixed('daily/2026-12-25', '0000055', { assisted: true }),
    ...fixed('daily-lines/2026-12-29', '55'),
    ...fixed('endgames/10', '0000055'),
    ...fixed('ten/60', '19'),
  },
  results: [
    ...days,
    ...range(9, (index) => result(`endgames/${index + 1}`)),
    ...range(30, (index) =>
      result(`classic/${index}`, {
        at: index,
        left: (index % 3) * 4,
        chain: index % 3 ? undefined : 4 + index / 3,
        measures: { opening: 0.1, traps: 1 },
      }),
    ),
  ],
  runs: range(10, (index) => ({
    id: `${index % 2 ? 'lines' : 'survival'}/old${index}`,
    mode: index % 2 ? 'lines' : 'survival',
    began: NOW - 99 * DAY,
    at: NOW - index * 9 * DAY,
    score: index % 2 ? 11_000 + index * 1000 : 4 + index,
    reached: 10,
    helped: index > 5,
    isOver: true,
  })),
  attempts: range(40, (index) => ({
    id: `rung${index}`,
    puzzle: index,
    rating: 600 + index * 30,
    solved: index % 4 < 3,
    at: NOW - DAY + index,
  })),
  puzzles: [
    {
      board: '3800008-1603409-3525252-7229251',
      lostAt: 1,
      playedAt: 1,
      solved: false,
      idea: 'mindTheFall',
    },
    ...['0300000-3700000-8570502', '0600000-1300300-3603900'].map((board) => ({
      board,
      lostAt: 2,
      playedAt: 2,
      solved: false,
      idea: 'wrongPartner',
    })),
  ],
  friends: [LONG_NAME, 'Ana', 'Ana'].map((friend, index) => ({
    slot: `daily/2026-12-1${index}`,
    friend,
    at: NOW - DAY + index,
    theirs: { value: 0, tries: 2, helped: false },
    mine: index > 0 ? { value: 0, tries: 1, helped: false } : undefined,
    isSent: index > 1 || undefined,
  })),
  lessons: ['match'],
  best: { classic: 420, lines: 20_000, survival: 12 },
  last: { mode: 'classic', puzzles: {} },
  settings: { ...settings.empty, welcomed: true },
};

/** The words of the first screen. The rest, which load later, are in more-text.ts. */
import type { ModeId } from '../../app/modes.ts';
import type { Place } from '../../app/place.ts';

export const LOCALE = 'en';

/** Dates follow the player's region where that speaks this language. */
export const REGION = navigator.language.startsWith(LOCALE) ? navigator.language : LOCALE;

export function formatDate(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(REGION, { ...options, timeZone: 'UTC' });
}

const modes: Record<ModeId, string> = {
  classic: 'Classic',
  daily: 'Daily',
  endgames: 'Endgames',
  ten: 'Ten',
  lines: 'Lines',
  paper: '1 to 19',
};

export const text = {
  title: 'Number Match',
  modes,
  changeMode: 'Change mode',
  /** What sets a game apart within its mode. */
  puzzle({ puzzle, board }: Place): string {
    if (!puzzle) return board ? 'Shared board' : '';
    return +puzzle
      ? `Level ${puzzle}`
      : formatDate(puzzle, { day: 'numeric', month: 'short', year: 'numeric' });
  },
  boardNumber: (number: number) => `Board ${number}`,

  score: 'Score',
  moves: 'Moves',
  best: 'Best',

  board: 'Board',
  cell: (value: number, row: number, column: number) =>
    `${value || 'empty'}, row ${row}, column ${column}`,
  marks: { selected: 'selected', reachable: 'reachable', hint: 'hint', played: 'played' },

  undo: 'Undo',
  restart: 'Restart',
  hint: 'Hint',
  add: 'Add',
  addsLeft: (count: number) => (count === Infinity ? 'No limit' : `${count} left`),
  share: 'Share',
  sound: 'Sound',
  help: 'How to play',
  settings: 'Settings',
  play: 'Play',
  loadFailed: 'Part of the game could not be loaded. Check the connection and reload.',

  lessons: {
    equalOrTen: [
      'Equal, or making 10',
      'Pick two such numbers to clear them. Clear them all to win.',
    ],
    lines: ['In any straight line', 'Row, column or diagonal, across empty cells.'],
    wrap: ['Round the edge, too', 'The last number of a row reaches the first of the next.'],
    fall: ['Columns fall', 'Gaps close from above, so the order you play in matters.'],
    oneWay: ['Only one way in', 'Several pairs are legal, but exactly one first move wins.'],
    ten: ['Making exactly 10', 'Pick two such numbers to clear them. Clear them all to win.'],
    edges: ['Sharing an edge', 'No diagonals, no gaps, and nothing moves.'],
    strand: [
      'Mind the decoys',
      'Some pairs strand a number. Start with one that has a single partner.',
    ],
    noDiagonals: ['Row or column', 'Across empty cells, but never diagonally.'],
    addFive: [
      'Add, five times a board',
      'It copies what is left. Score 1 a pair, 4 across a gap, 10 a row.',
    ],
    addStuck: [
      'Add, when stuck',
      'It copies the numbers that are left. Use as few pairs as you can.',
    ],
  },
  keys: [
    ['Arrows', 'Move'],
    ['Space', 'Pick'],
    ['U', 'Undo'],
    ['H', 'Hint'],
    ['S', 'Sound'],
    ['?', 'Help'],
  ],
};

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { findLink, parseLink } from '../../src/app/routing/links.ts';
import { fragmentOf } from '../../src/app/routing/place.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import './helpers.ts';

const PLACE = { kind: 'link', mode: 'classic', board: '0090709-2666836' };

test.each([
  '#mode=classic&board=0090709-2666836',
  '#MODE=Classic&Board=0090709-2666836',
  '#board=0090709-2666836',
  '#board=0090709-2666836&mode=classic',
  '#mode%3Dclassic%26board%3D0090709%2D2666836',
  '#mode%253Dclassic%2526board%253D0090709-2666836',
  '#mode=classic&amp;board=0090709-2666836',
  '# mode = classic & board = 0090709 - 2666836 ',
  '#mode=classic&board=00907%2009-2666836%0A',
  '#mode=classic&board=0090709+2666836',
  '#mode=classic&board=0090709-\u200b2666836',
  '#mode=classic&board=0090709-2666836.',
  '#mode=classic&#038;board=0090709-2666836!”🎉',
  '#mode=classic&board=0090709-2666836).',
  '#mode=classic&board=0090709–2666836',
  '#mode=classic&board=0090709%E2%80%942666836',
  '#mode=classic&board=0090709\u22122666836',
  '#mode=classic&board=0090709/2666836',
  '#mode=classic&board=0090709, 2666836',
  '#mode=classic&board=0000000-0090709-2666836',
  '#mode=classic&from=100%&board=0090709-2666836&x',
  '#mode=classic&board=0090709-2666836?utm_source=chat&fbclid=A-b',
])('%s is the same board', (link) => {
  expect(parseLink(link)).toEqual(PLACE);
});

test.each([
  ['', undefined],
  ['#', undefined],
  ['#?utm_source=chat', undefined],
  ['?fbclid=A-b&code=123', undefined],
  ['?mode=ten&level=3', { kind: 'level', mode: 'ten', puzzle: '3' }],
  ['#mode=ten&label=12&data=abc&node=7&ref=3', { kind: 'mode', mode: 'ten' }],
  ['#mode=paper.', { kind: 'mode', mode: 'paper' }],
  ['#mode=ten&level=012)', { kind: 'level', mode: 'ten', puzzle: '12' }],
  ['#mode=ten&board=191 928', { kind: 'link', mode: 'ten', board: '191-928' }],
  ['#mode=ten&board=1 9 1', { kind: 'link', mode: 'ten', board: '191' }],
  ['#mode=daily&date=2024/2/29', { kind: 'date', mode: 'daily', puzzle: '2024-02-29' }],
  [
    '#mode=lines&board=000000000-123456789-12',
    { kind: 'link', mode: 'lines', board: '123456789-12' },
  ],
])('%s reads as expected', (link, place) => {
  expect(parseLink(link)).toEqual(place);
});

test.each([
  ['#hello', 'linkNoMode'],
  ['#mode=chess', 'linkUnknownMode chess'],
  ['#mode=constructor', 'linkUnknownMode constructor'],
  ['#mode=ten&mode=daily', 'linkRepeatedOption mode'],
  ['#mode=classic&level=2', 'linkMisplacedOption level'],
  ['#mode=daily&board=1900000', 'linkMisplacedOption board'],
  ['#mode=ten&level=2&board=55', 'linkMisplacedOption board'],
  ['#mode=ten&level=0', 'linkLevel 0 60'],
  ['#mode=endgames&level=1.5', 'linkLevel 1.5 120'],
  ['#mode=daily&date=2026-02-29', 'linkImpossibleDate 2026-02-29'],
  ['#mode=daily&date=25-12-2026', 'linkImpossibleDate 25-12-2026'],
  ['#board=', 'boardEmpty'],
  ['#board=0000000', 'boardEmpty'],
  ['#mode=lines&board=000000000', 'boardEmpty'],
  ['#board=12345x7', 'boardCharacter x'],
  ['#board=1234567-123456', 'boardRowLength 2 6 7'],
  ['#board=0010000-1101111', 'boardFloating 1 3'],
  [`#board=${'1234567-'.repeat(13)}`, 'boardTooTall 13 12'],
  ['#mode=ten&board=1234567891', 'boardTooWide 10 9'],
  ['#mode=lines&board=12345-123456789', 'boardRowLength 1 5 9'],
  [`#mode=ten&x=${'a'.repeat(20_000)}`, 'linkTooLong 20000'],
  ['#mode=classic&bord=0090709-2666836', 'linkUnreadPart bord=0090709-2666836'],
  ['#mode=ten&levl=12', 'linkUnreadPart levl=12'],
  ['#mode=ten&lvl=12.', 'linkUnreadPart lvl=12'],
  ['#mode=ten&level:12', 'linkUnreadPart level:12'],
  ['#mode=ten&level 12', 'linkUnreadPart level12'],
  ['#mode=daily&dat=2026-12-20', 'linkUnreadPart dat=2026-12-20'],
  ['#mod=ten&level=3', 'linkUnreadPart mod=ten'],
  ['#mode=ten&12', 'linkUnreadPart 12'],
  ['#mode=daily&day=2026-12-25', 'linkUnreadPart day=2026-12-25'],
  ['#mode=classic&0090709-2666836', 'linkUnreadPart 0090709-2666836'],
  ['#mdoe=ten', 'linkUnreadPart mdoe=ten'],
  ['#mode=lines&otter7', 'linkUnreadPart otter7'],
  ['#mode=lines&seedk3j9', 'linkUnreadPart seedk3j9'],
  ['#mode=lines&board=19&adds=6', 'linkAdds 6 5'],
  ['#mode=lines&adds=2', 'linkMisplacedOption adds'],
  ['#mode=paper&board=19&adds=2', 'linkMisplacedOption adds'],
])('refusal %# names its cause', (link, message) => {
  expect(() => parseLink(link)).toThrow(new RegExp(`^${message}$`));
});

test('any fragment gives a place that round-trips, or a named refusal', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      '&mode=',
      '&board=',
      '&level=',
      '&date=',
      'ten',
      'daily',
      'lines',
      '-',
      '%',
      ' ',
      '2026-1-',
    ),
    fc.stringMatching(/^\d{1,9}$/),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const opening = fc.constantFrom(
    '',
    'mode=ten&board=',
    'mode=paper&board=',
    'mode=daily&date=',
    'board=',
  );
  fc.assert(
    fc.property(opening, fc.array(piece, { maxLength: 4 }), (start, pieces) => {
      let place;
      try {
        place = parseLink(`#${start}${pieces.join('')}`);
      } catch (error) {
        return error instanceof Refusal;
      }
      return !place || fragmentOf(parseLink(fragmentOf(place))) === fragmentOf(place);
    }),
    { numRuns: 3000 },
  );
});

const RUN = '#mode=survival&seed=otter7&beat=12';

test.each([
  '!',
  '"',
  '。',
  '🎉',
  ' can you beat it?',
  '你行吗',
  'Can you',
  '%20have%20fun',
  '!!! 3 lives',
])('a result followed by %s is read', (after) => {
  const onDropped = vi.fn();
  expect(fragmentOf(parseLink(RUN + after, onDropped))).toBe(RUN);
  expect(onDropped).not.toHaveBeenCalled();
});

test.each(['.5', 'hello', ' 3 times', 't', '99999'])(
  'one followed by %s is dropped, with a word',
  (after) => {
    const onDropped = vi.fn();
    expect(parseLink(RUN + after, onDropped)).toEqual(parseLink('#mode=survival&seed=otter7'));
    expect(onDropped).toHaveBeenCalledOnce();
  },
);

test.each([
  `https://example.org/game/${RUN}`,
  RUN,
  `Number Match: Survival\n12 puzzles solved\nCan you beat that?\nhttps://example.org/${RUN}`,
  `#1 again! (https://example.org/?utm_source=a&x=1${RUN}) 3 more to go`,
  `see https://example.org/?${RUN.slice(1)}\nbye`,
  `https://example.org/#mode=survival&seed=ot\r\nter7&beat=12\r\nGood luck`,
  `<https://example.org/${RUN.replaceAll('&', '&#038;')}>`,
])('the link is found in message %#', (message) => {
  expect(fragmentOf(parseLink(findLink(message)))).toBe(RUN);
});

test.each(['', 'https://example.org/', 'the mode is #1?', '#'.repeat(9000)])(
  'message %# has no link',
  (message) => {
    expect(findLink(message)).toBeUndefined();
  },
);

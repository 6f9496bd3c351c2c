import { describe, expect, test, vi } from 'vitest';
import { useCatalogue } from '../../src/i18n/locale.ts';
import { catalogue as french } from '../../src/i18n/catalogues/fr.ts';
import { classic } from '../../src/rules/classic.ts';
import { familyOf } from '../../src/rules/families.ts';
import { lines } from '../../src/rules/lines.ts';
import { isCleared } from '../../src/rules/moves.ts';
import { ten } from '../../src/rules/ten.ts';
import { createAdviser } from '../../src/solver/adviser.ts';
import { effect, turnOf } from '../../src/ui/coach/story.ts';
import { Teller } from '../../src/ui/coach/teller.ts';
import { explainMoment, lossStory, trialStory } from '../../src/ui/screens/review/moment.ts';
import { en } from '../english.ts';
import { cases, positionOf } from './helpers.ts';

const adviser = createAdviser();

/** The review of a game of one move, or of none, and its first position. */
function reviewed(rules, notation, move, adds = 0) {
  const position = { ...positionOf(rules, notation), adds };
  const log = { rules: rules.id, start: position, moves: move ? [move] : [] };
  const turn = move && turnOf(rules, position, move);
  return [[...adviser.review(log)].at(-1), { rules, index: 0, position, turn }];
}

const told = (...game) => [...lossStory(...reviewed(...game))];
const textsOf = (pages) => pages.map(({ text }) => text.replaceAll('\u00a0', ' '));

const WAITING = ['1000000-5000001-8000004-5703054-3702533', [71, 77]];

test('a loss is told as cause, effect and cure', () => {
  expect(textsOf(told(classic, ...WAITING)).slice(0, 7)).toEqual([
    'Move 1 lost the game. You took this 7 and this 3.',
    'The numbers above fell. The red 8 and 2 can never reach each other, whatever you play.',
    'The best try takes the two 5s.',
    'Even the best try comes to this. The 8 stands between the two 5s. Going round the edge, the 5 stands between the 8 and the 2. Neither pair can go first.',
    'Back to before your move: there was a better one. Taking this 7 and this 3 would have won.',
    'This keeps your grey 3 for another partner. Now every number can be cleared, the coloured ones too.',
    'One way to win takes the 3 and the 7. Step 1 of 7.',
  ]);
});

test.each(cases('losses').slice(0, 40))('the story of $after holds', (loss) => {
  const pages = told(classic, loss.board, loss.played);
  const cure = pages.findIndex(({ label }) => label === en.review.whatWins);
  expect(pages[0].marks).toEqual({ played: loss.played });
  expect(pages[1].position.board).toEqual(positionOf(classic, loss.after).board);
  expect(pages[cure].position).toBe(pages[0].position);
  expect(loss.winning).toContainEqual(pages[cure].marks.hint);
  expect(isCleared(pages.at(-1).position.board)).toBe(true);

  pages.forEach(({ position, after, marks = {} }, index) => {
    // What is seen being played is the pair that the page before had marked.
    const { hint, played } = pages[index - 1]?.marks ?? {};
    if (after) expect([after.move, after.step.position]).toEqual([hint ?? played, position]);
    const digits = Object.values(marks).flatMap((cells) =>
      cells.map((c) => position.board.cells[c]),
    );
    expect(digits).not.toContain(0);
  });

  // The numbers that the player is told to watch keep their colour, and are there at the end.
  if (!pages[1].marks.blocked?.length) return;
  const reds = pages
    .slice(1, cure)
    .map(({ marks, position }) => familyOf(position.board.cells[marks.first[0]]));
  expect(new Set(reds).size).toBe(1);
  const blamed = ({ marks, position }) => marks.blocked.map((cell) => position.board.cells[cell]);
  expect(blamed(pages[cure - 1])).toEqual(expect.arrayContaining(blamed(pages[1])));
});

test('a dead end with many numbers singles none of them out', () => {
  const board = '0000007-0000008-0000001-0000005-0000056-9053063-5366998';
  const pages = told(classic, board, [81, 82]);
  expect(textsOf(pages).slice(1, 4)).toEqual([
    'The numbers above fell. You have 2 pairs to take now, but will run out, whatever you play.',
    'The best try takes the two 6s.',
    'Even the best try comes to this. No pair is left among these 14 numbers.',
  ]);
  expect([pages[1].marks.blocked, pages[3].marks.blocked.length]).toEqual([undefined, 14]);
  expect(pages[5].text).toMatch(/This leaves you \d pairs to choose from/);
});

test('a board that was never winnable has no cause and no cure', () => {
  expect(textsOf(told(classic, '1123230', [77, 78]))).toEqual([
    expect.stringMatching(/^This board could not be won.*Neither pair can go first/),
  ]);
});

test('the other modes are told in the same way', () => {
  expect(textsOf(told(ten, '191-928', [0, 1])).slice(0, 3)).toEqual([
    'Move 1 lost the game. You took this 1 and this 9.',
    'The red 1 has no partner left beside it.',
    expect.stringContaining('Taking this 9 and this 1 would have won.'),
  ]);
  const [{ forks }] = reviewed(lines, '924266869-888', undefined, 5);
  const pages = told(lines, '924266869-888', forks[0].losing[0], 5);
  expect(pages[1].text).toBe(en.losses.exhausted);
  expect(pages.at(-1).text).toBe(en.notices.won);
});

describe('a fork', () => {
  const FEW_LOSE = '5000000-1030000-2282004-3475058-9513029';

  test('shows the pairs that lose where those are fewer, and is then no trap', () => {
    const [review, moment] = reviewed(classic, FEW_LOSE, [63, 64]);
    const { text, marks } = explainMoment(review, moment);
    expect(marks).toEqual({ played: [63, 64], losing: [64, 65] });
    expect(text).toBe(
      'You took the grey 2s. The pair with a cross loses. Pick any pair to try it.',
    );
  });

  test('shows the pairs that win where it is a trap', () => {
    const { text, marks } = explainMoment(...reviewed(classic, WAITING[0], [69, 76]));
    expect(marks.hint).toEqual([69, 76, 71, 73]);
    expect(text).toMatch(/^A trap.*The 2 pairs with a tick win/);
  });

  test('tells what comes of any pair that is tried', () => {
    const tried = (pair) => {
      const [review, { turn }] = reviewed(classic, FEW_LOSE, pair);
      return textsOf([...trialStory(turn, review)]);
    };
    expect(tried([64, 65])[0]).toMatch(/^That move loses/);
    expect(tried([64, 65]).at(-1)).toMatch(/stands between/);
    expect(tried([65, 66])[0]).toMatch(/^That move wins/);
    expect(tried([65, 66]).at(-1)).toBe('Board cleared.');
  });
});

describe('a teller', () => {
  function telling(tell) {
    const board = { expect: vi.fn() };
    const teller = new Teller({ board, requestUpdate() {} });
    teller.open(tell);
    return { teller, board, notice: () => teller.scene(classic).notice };
  }

  test('turns a page at a time, animates only onward, and skips a run of moves', () => {
    const { teller, board, notice } = telling(() => lossStory(...reviewed(classic, ...WAITING)));
    expect(notice().steps).toMatchObject({ back: undefined, skip: undefined });
    notice().steps.onward.run();
    notice().steps.back();
    expect(board.expect.mock.calls).toMatchObject([[{ kind: 'match', earned: undefined }]]);
    expect(teller.isAtStart).toBe(true);

    while (!notice().text.startsWith('One way to win')) notice().steps.onward.run();
    notice().steps.skip();
    expect(notice()).toMatchObject({ text: 'Board cleared.', steps: { onward: undefined } });
  });

  test('frames the rows in use, and keeps its page in another language', () => {
    const [{ loss }, { turn }] = reviewed(classic, ...WAITING);
    const { teller, notice } = telling(() => effect(turn, loss));
    expect(teller.scene(classic).hiddenRows).toBe(7);
    notice().steps.onward.run();
    useCatalogue('fr', french, 'fr');
    const { text } = notice();
    useCatalogue('en', en, 'en-GB');
    expect(text).toMatch(/^Le meilleur essai retire/);
  });
});

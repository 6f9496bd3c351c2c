import { describe, expect, test, vi } from 'vitest';
import { useCatalogue } from '../../src/i18n/locale.ts';
import { catalogue as french } from '../../src/i18n/catalogues/fr.ts';
import { classic } from '../../src/rules/classic.ts';
import { legalPairs } from '../../src/rules/legal-pairs.ts';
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

const shown = (pages) => pages.filter(({ isPassing }) => !isPassing);

test('a loss is told as the move, the jam, what the move gave up, and the jam undone', () => {
  expect(textsOf(shown(told(classic, ...WAITING)))).toMatchInlineSnapshot(`
    [
      "Move 1 lost the game. You took this 7 and this 3.",
      "Even the best play gets stuck like this. The red 7 is between the blue 8 and the blue 2. The blue 8 is between the red 3 and the red 7. Neither pair can go first. The end of one row joins the start of the next.",
      "Back to before your move. Your move used up the grey 7, which the red 3 could have paired with. Instead, the red 3 ends up stuck.",
      "Taking this 7 and this 3 would have won. The red 3 gets the grey 7 as its partner.",
      "This is 1 move later. This pair gets the red 7 out of the way.",
      "This is 5 moves later. Now the blue 8 and the blue 2 can pair. From here, every number can be cleared.",
      "Board cleared.",
    ]
  `);
});

test.each(cases('losses').slice(0, 40))('the story of $after holds', (loss) => {
  const pages = told(classic, loss.board, loss.played);
  const cure = pages.findIndex(({ label }) => label === en.review.whatWins);
  expect(pages[0].marks).toEqual({ played: loss.played });
  expect(pages[1].position.board).toEqual(positionOf(classic, loss.after).board);
  expect(pages[cure].position).toBe(pages[0].position);
  expect(loss.winning).toContainEqual(pages[cure].marks.hint);
  expect(isCleared(pages.at(-1).position.board)).toBe(true);
  expect(shown(pages).length).toBeLessThanOrEqual(8);

  // The jam has no pair left, and the page after it has the losing pair in grey.
  const [jam, chance] = [pages[cure - 2], pages[cure - 1]];
  expect(legalPairs(classic, jam.position.board)).toEqual([]);
  expect(chance.marks.played).toEqual(loss.played);

  // A missed pair that can be taken at once is the one offered, or else is said to lose.
  const isMissed = (pair) => pair.every((cell) => chance.marks.hint.includes(cell));
  if (legalPairs(classic, chance.position.board).some(isMissed)) {
    const wins = loss.winning.some(isMissed);
    expect(isMissed(pages[cure].marks.hint)).toBe(wins);
    expect(chance.text.includes(en.story.tooSoon)).toBe(!wins);
  }

  const LOOKS = { red: 'first', blue: 'second', purple: 'third', grey: 'played', yellow: 'hint' };
  const digitsOf = ({ marks, position }, look) =>
    (marks?.[look] ?? []).map((cell) => position.board.cells[cell]);
  pages.forEach((page, index) => {
    const { position, after, marks = {}, text } = page;
    // What is seen being played is the pair that the page before had marked.
    const { hint, played } = pages[index - 1]?.marks ?? {};
    if (after)
      expect([after.move, after.step.position]).toEqual([index > 1 ? hint : played, position]);
    expect(Object.keys(marks).flatMap((look) => digitsOf(page, look))).not.toContain(0);
    for (const [, colour, digit] of text.matchAll(/([a-z]+)\u00a0(\d)/g)) {
      if (LOOKS[colour]) expect(digitsOf(page, LOOKS[colour]), text).toContain(Number(digit));
    }
  });

  // The numbers that get stuck keep their colours, to the jam and back.
  for (const look of ['first', 'second', 'third']) {
    for (const page of pages.slice(1, cure + 1)) {
      if (chance.marks.first.length) expect(digitsOf(page, look)).toEqual(digitsOf(chance, look));
    }
  }
});

test('the jam is one that the missed pair would have undone, and twins have colours of their own', () => {
  const board = '5001036-1209026-5604535-1296896';
  expect(textsOf(shown(told(classic, board, [62, 69]))).slice(1, -1)).toMatchInlineSnapshot(`
    [
      "Even the best play gets stuck like this. The red 9 is between the purple 6 and the blue 6. The purple 6 is between the red 1 and the red 9. Neither pair can go first. The end of one row joins the start of the next.",
      "Back to before your move. Your move used up the grey 6, which the purple 6 could have paired with. They meet once the grey 6 drops lower. Instead, the purple 6 ends up stuck.",
      "Taking this 4 and this 6 would have won. It is the first step to freeing the purple 6.",
      "This is 1 move later. The purple 6 gets the grey 6 as its partner. This pair gets the purple 6 out of the way. From here, every number can be cleared.",
    ]
  `);
});

test.each([
  [en.story.inTheWay, '0006000-0005000-0405003-2386045-1456812', [52, 64]],
  [en.story.tooSoon, '0800000-0706000-9354307-5676729', [64, 71]],
  [
    'They meet once the',
    '7000000-4000000-8000000-9000000-3000000-4000004-7000092-5800093-6900041-5360932',
    [49, 55],
  ],
])('a chance that has to wait says why (%s), and hides no move before it', (why, board, move) => {
  const pages = told(classic, board, move);
  const cure = pages.findIndex(({ label }) => label === en.review.whatWins);
  const taken = pages.findIndex(({ text }) => text.includes('as its partner'));
  expect(pages[cure - 1].text).toContain(why);
  expect(pages.slice(cure, taken).map(({ isOptional }) => !!isOptional)).toEqual([
    false,
    false,
    false,
  ]);
});

test('each move before the chance says what it is for', () => {
  const about = (board, move) => textsOf(told(classic, board, move)).join('\n');
  const blocked = about('4000000-2000000-9000000-8000000-5000009-8900053-9423028', [42, 82]);
  expect(blocked.match(/This helps clear the way for the blue 8/g)).toHaveLength(3);

  // These two start in one row, and meet round its end only after the 8 has left it.
  const tooHigh = about('5000000-1000000-8200502-4240146', [82, 83]);
  expect(tooHigh).toMatch(/They meet once the blue 8 drops lower.*4s. This lets the blue 8 drop/s);
});

test('a number whose drop lost the game is not then said to need one', () => {
  const text = textsOf(told(classic, '0000032-0000089-8000076-7090084-5668758', [75, 83])).join(
    ' ',
  );
  expect(text).toMatch(/from under the blue 9, which dropped.*They line up later/);
  expect(text).not.toContain('lower');
});

test('a number that needs to drop is not blamed for dropping', () => {
  const chance = shown(
    told(classic, '0500000-0400000-0200000-0400001-0500001-0600002-2590607-5980382', [71, 77]),
  )[2];
  expect(textsOf([chance])[0]).toMatch(/purple 5 drops lower. Instead, the purple 5 ends up stuck/);
  expect(chance.marks.falls).toEqual([]);
});

test('the cure skips no move that takes a stuck number', () => {
  const pages = told(classic, '0000007-0000007-0000004-8000003-2007161', [62, 80]);
  const unskipped = textsOf(pages.filter(({ isOptional }) => !isOptional));
  expect(unskipped).toContainEqual(expect.stringMatching(/takes the 3 and the 7.$/));
});

test('a number that loses its partner and its height is seen to drop', () => {
  const board = '4700000-9300000-8500000-8100000-1307000-3714005';
  const chance = shown(told(classic, board, [77, 78]))[2];
  expect(textsOf([chance])[0]).toMatch(/Instead, the blue 3 drops and ends up stuck.$/);
  expect(chance.marks.falls).toEqual([71]);
});

test('a jam is about the number that missed its chance, though others are crossed', () => {
  const pages = shown(told(classic, '0000605-0003501-0095407-1635369', [74, 82]));
  expect(textsOf(pages).slice(1, 3)).toMatchInlineSnapshot(`
    [
      "Even the best play gets stuck like this. No number here can reach a partner. The red 6 cannot reach a number that it matches.",
      "Back to before your move. You took the grey 4 from under the red 6, which dropped. Higher up, it could have paired with the other red 6. Each cross marks a number in the way. Instead, the red 6 ends up stuck.",
    ]
  `);
  expect(pages[2].marks.falls).toEqual([60, 67]);
});

test('a try that leaves more than the fewest is not called the best', () => {
  const board = '0000100-5000200-6900703-3552502-9871545';
  expect(shown(told(classic, board, [69, 70]))[1].text).toMatch(/^However you play on/);
});

test('a dead end with many numbers singles out only the one that missed its chance', () => {
  const board = '0000007-0000008-0000001-0000005-0000056-9053063-5366998';
  expect(textsOf(shown(told(classic, board, [81, 82]))).slice(1, 3)).toMatchInlineSnapshot(`
    [
      "Even the best play gets stuck like this. No number here can reach a partner. The red 5 cannot reach a number that it matches.",
      "Back to before your move. You took the grey 9 from under the red 5, which dropped. Higher up, it could have paired with the other red 5. Instead, the red 5 ends up stuck.",
    ]
  `);
});

test('a move that is taken back gives no winning pair away', () => {
  const [{ loss }, { turn }] = reviewed(classic, ...WAITING);
  const pages = shown([...effect(turn, loss, en.coach.mistake)]);
  expect(pages.map(({ marks }) => marks.hint)).toEqual([undefined, undefined]);
  expect(pages[0].position).toBe(turn.step.position);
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
    expect(tried([64, 65]).at(-1)).toMatch(/is between/);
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

  test('passes over the best try until asked, animates only single steps, and skips a run of moves', () => {
    const { teller, board, notice } = telling(() => lossStory(...reviewed(classic, ...WAITING)));
    expect(notice().steps).toMatchObject({ back: undefined, skip: undefined });
    notice().steps.onward.run();
    const jam = notice().text;
    expect(jam).toMatch(/^Even the best play/);
    notice().steps.back();
    expect([teller.isAtStart, board.expect.mock.calls]).toEqual([true, []]);

    while (notice().actions.length === 0) notice().steps.onward.run();
    notice().actions[0].run();
    expect(notice()).toMatchObject({ text: expect.stringMatching(/^The best try/), actions: [] });
    while (notice().text !== jam) notice().steps.onward.run();
    expect(board.expect).toHaveBeenLastCalledWith(
      expect.objectContaining({ kind: 'match', earned: undefined }),
    );

    while (!notice().text.includes('moves later')) notice().steps.onward.run();
    const freed = notice().text;
    notice().actions[0].run();
    notice().steps.skip();
    expect(notice().text).toBe(freed);
    while (notice().steps.onward) notice().steps.onward.run();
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
    expect(text).toMatch(/^Même le meilleur essai/);
  });
});

import { afterEach, expect, test, vi } from 'vitest';
import { formatDate, formatIn, formatNumber, plural } from '../../src/i18n/format.ts';
import { bestMatch, LANGUAGES } from '../../src/i18n/languages.ts';
import { t } from '../../src/i18n/locale.ts';
import { Translator } from '../../src/i18n/translator.ts';
import { firstDayOfWeek } from '../../src/i18n/week.ts';
import { en } from '../english.ts';

vi.mock('../../src/i18n/format.ts', { spy: true });

afterEach(() => formatIn('en', 'en-GB'));

test.each([
  [['es-AR'], 'es'],
  [['pl', 'DE-at', 'en'], 'de'],
  [['zh-Hans-CN'], 'zh'],
  [['auto', 'pt-BR'], 'pt'],
  [['tlh', 'constructor', ''], 'en'],
  [['de_DE@euro', 'en-US@posix'], 'en'],
])('%j is best matched by %s', (tags, language) => {
  expect(bestMatch(tags)).toBe(language);
});

test.each([
  ['en', 'en-US', 7, 'December 25, 2026', '13,500'],
  ['en', 'pl', 1, '25 December 2026', /^13.500$/],
  ['en', 'en-US@posix', 7, 'December 25, 2026', '13,500'],
  ['de', 'de', 1, '25. Dezember 2026', '13.500'],
  ['en', 'th-TH', 7, '25 December 2026', '13,500'],
  ['ar', 'ar-SA', 7, '25 ديسمبر 2026', '13,500'],
  ['ar', 'ar-EG', 6, '25 ديسمبر 2026', '13,500'],
])(
  'in %s, a browser set to %s has its own week, and Gregorian dates',
  (language, tag, firstDay, date, number) => {
    formatIn(language, tag);
    expect([firstDayOfWeek(), formatDate('2026-12-25', 'long')]).toEqual([firstDay, date]);
    expect(formatNumber(13_500)).toMatch(number);
  },
);

function* messagesIn(part, path = '') {
  if (typeof part !== 'object') yield [path, part];
  else for (const [key, each] of Object.entries(part)) yield* messagesIn(each, `${path}.${key}`);
}

/** What a message says, given `count` and then other numbers. */
function say(path, message, count) {
  const first = { '.refusals.linkFutureDate': '2026-12-25', '.family': 1 + (count % 5) };
  return message.call ? message(first[path] ?? count, 7, 4, 6) : message;
}

const COUNTS = [1, 2, 3, 5, 11, 21, 100];

test.each(Object.keys(LANGUAGES).slice(1))(
  '%s words every message, for every count',
  async (language) => {
    await new Translator(language, () => {}).use(language);
    const english = new Map(messagesIn(en));
    const messages = new Map(messagesIn(t));
    // The types do not hold a list, such as the ranks, to its length.
    expect([...messages.keys()].sort()).toEqual([...english.keys()].sort());
    for (const [path, message] of messages) {
      for (const count of COUNTS) {
        const [text, original] = [message, english.get(path)].map((each) => say(path, each, count));
        expect(text, path).not.toMatch(/^$|undefined|NaN|#/);
        if (/[a-z]{3} [a-z]{3}/.test(original)) expect(text, path).not.toBe(original);
      }
    }
  },
);

const formsOf = (language) => new Intl.PluralRules(language).resolvedOptions().pluralCategories;

// `plural` falls back on `other`, so a missing form shows only in what it is given.
test.each(Object.keys(LANGUAGES).filter((language) => formsOf(language).length > 1))(
  '%s gives every plural form that it has',
  async (language) => {
    await new Translator(language, () => {}).use(language);
    const given = [...messagesIn(t)].flatMap(([path, message]) => {
      plural.mockClear();
      for (const count of COUNTS) say(path, message, count);
      return plural.mock.calls.map(([, forms]) => ({ path, forms }));
    });
    const missing = given.flatMap(({ path, forms }) =>
      formsOf(language)
        .filter((form) => !forms[form])
        .map((form) => `${path} lacks ${form}`),
    );
    expect(given).not.toEqual([]);
    expect([...new Set(missing)]).toEqual([]);
  },
);

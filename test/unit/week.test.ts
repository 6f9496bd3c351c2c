import { afterEach, expect, test, vi } from 'vitest';
import { formatIn } from '../../src/i18n/format.ts';
import { firstDayOfWeek } from '../../src/i18n/week.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['en-US', 7],
  ['ja', 7],
  ['pt-BR', 7],
  ['es-MX', 7],
  ['ar-EG', 6],
  ['dv', 5],
  ['en-GB', 1],
  ['es-419', 1],
])('in %s the week starts on day %i, in a browser with no week information', (tag, day) => {
  class Locale extends Intl.Locale {
    getWeekInfo = undefined;
    weekInfo = undefined;
  }
  vi.stubGlobal('Intl', Object.create(Intl, { Locale: { value: Locale } }));
  formatIn('en', tag);
  expect(firstDayOfWeek()).toBe(day);
});

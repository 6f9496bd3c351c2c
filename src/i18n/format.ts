/** Numbers, lists, dates and plurals, in the language in use and the player's region. */
import { parseTag, type Language } from './languages.ts';

let language: Language = 'en';
let browserTag: string | undefined;
/** Building one takes milliseconds on a phone, so each is built when first used. */
const formatters = new Map<string, unknown>();

export function formatIn(chosen: Language, tag: string | undefined): void {
  language = chosen;
  browserTag = tag;
  formatters.clear();
}

function formatter<Formatter>(name: string, build: () => Formatter): Formatter {
  if (!formatters.has(name)) formatters.set(name, build());
  return formatters.get(name) as Formatter;
}

/** The player's region holds even where we lack its language. */
export function region(): string {
  return parseTag(browserTag)?.maximize().region ?? 'US';
}

/** Digits are always those of the tiles, and the Daily's date is always Gregorian. */
function locale(): string {
  const regional = `${language}-${region()}`;
  // English with no rules for the region would fall back to America's month before day.
  const isUnknown =
    language === 'en' && new Intl.DateTimeFormat(regional).resolvedOptions().locale === 'en';
  return `${isUnknown ? 'en-001' : regional}-u-nu-latn-ca-gregory`;
}

export function formatNumber(number: number): string {
  // No language groups so few digits, and the main screen seldom needs more.
  if (number < 1000) return String(number);
  return formatter('number', () => new Intl.NumberFormat(locale())).format(number);
}

export function formatPercent(share: number): string {
  return formatter('percent', () => new Intl.NumberFormat(locale(), { style: 'percent' })).format(
    share,
  );
}

export function formatList(items: readonly string[]): string {
  return formatter('list', () => new Intl.ListFormat(language)).format(items);
}

const DATE_STYLES = {
  short: { day: 'numeric', month: 'short', year: 'numeric' },
  long: { dateStyle: 'long' },
  month: { month: 'long', year: 'numeric' },
  monthAlone: { month: 'short' },
  weekday: { weekday: 'narrow' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

export function formatDate(date: string, style: keyof typeof DATE_STYLES): string {
  const build = (): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale(), { ...DATE_STYLES[style], timeZone: 'UTC' });
  return formatter(style, build).format(new Date(date));
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

/** The form that goes with `count`, with the count written in place of `#`. */
export function plural(count: number, forms: PluralForms): string {
  const form = formatter('plural', () => new Intl.PluralRules(language)).select(count);
  return (forms[form] ?? forms.other).replace('#', formatNumber(count));
}

/** Whole sentences, one after another. Those that are absent are left out. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(language === 'ja' || language === 'zh' ? '' : ' ');
}

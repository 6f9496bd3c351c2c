/** What the page as a whole shows of the settings: its theme and its language. */
import { orUndefined } from './or-undefined.ts';

/** Read by the script in index.html, as IndexedDB answers too late for the first paint. */
const MIRRORS = { theme: 'number-match-theme', language: 'number-match-language' };

/** With storage blocked, a setting still holds for this visit. */
function mirror(setting: keyof typeof MIRRORS, value: string): void {
  if (value !== mirrored(setting)) orUndefined(() => localStorage.setItem(MIRRORS[setting], value));
}

function mirrored(setting: keyof typeof MIRRORS): string | undefined {
  return orUndefined(() => localStorage.getItem(MIRRORS[setting])) ?? undefined;
}

let applied: string | undefined;

function applyTheme(theme: string): void {
  if (theme === applied) return;
  document.documentElement.dataset.theme = applied = theme;
  for (const meta of document.querySelectorAll<HTMLMetaElement>('meta[data-theme]')) {
    const own = meta.dataset.theme;
    if (theme === 'system') meta.media = `(prefers-color-scheme: ${own})`;
    else meta.media = theme === own ? 'all' : 'not all';
  }
  mirror('theme', theme);
}

export function applyLanguage(
  language: string,
  page: Record<'title' | 'description', string>,
): void {
  // The script decides which forms of the Chinese characters a system's fonts draw.
  document.documentElement.lang = language === 'zh' ? 'zh-Hans' : language;
  document.dir = language === 'ar' ? 'rtl' : 'ltr';
  document.title = page.title;
  document.querySelector<HTMLMetaElement>('meta[name=description]')!.content = page.description;
}

export const page = {
  browserLanguages: (): readonly string[] => navigator.languages,
  get rememberedLanguage(): string | undefined {
    return mirrored('language');
  },
  rememberLanguage: (language: string): void => mirror('language', language),
  applyTheme,
};

import { bestMatch } from '../../i18n/languages.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Faults } from '../notices/faults.ts';
import type { Profile } from './profile.ts';

/** What the page as a whole shows of the settings, and remembers for the next first paint. */
export interface PageSettings {
  readonly browserLanguages: () => readonly string[];
  readonly rememberedLanguage: string | undefined;
  rememberLanguage(language: string): void;
  applyTheme(theme: string): void;
}

/** Keeps the theme and the language in step with the settings, which may be slow to arrive. */
export class Appearance {
  private chosen: string;

  constructor(
    private readonly translator: Pick<Translator, 'use'>,
    private readonly page: PageSettings,
  ) {
    this.chosen = page.rememberedLanguage ?? 'auto';
  }

  /** Rejects if the wording cannot be downloaded. */
  loadLanguage(): Promise<unknown> {
    return this.translator.use(bestMatch([this.chosen, ...this.page.browserLanguages()]));
  }

  /** Gives whether it worked, having told the player if not. */
  async loadLanguageOrReport(faults: Faults): Promise<boolean> {
    const loadLanguage = (): Promise<unknown> => this.loadLanguage();
    return !!(await faults.download(loadLanguage, loadLanguage));
  }

  /** Resolves once there is wording to draw with. */
  async follow(profile: Profile, faults: Faults): Promise<void> {
    profile.followSettings(({ theme, language }, isWhole) => {
      // While storage does not answer, what the page remembers is better than the defaults.
      if (isWhole || theme !== 'system') this.page.applyTheme(theme);
      if (language === this.chosen || (!isWhole && language === 'auto')) return;
      this.page.rememberLanguage((this.chosen = language));
      faults.dismiss('loadFailed');
      void this.loadLanguageOrReport(faults);
    });
    if (!(await this.loadLanguageOrReport(faults))) await this.translator.use('en');
  }
}

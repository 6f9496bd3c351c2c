import type { Language } from './languages.ts';
import { useCatalogue, type Catalogue } from './locale.ts';

const CATALOGUES = import.meta.glob<Catalogue>('./catalogues/*.ts', { import: 'catalogue' });

/** Downloads a language's catalogue, and puts it in use. */
export class Translator {
  private current?: Language;
  private wanted?: Language;

  constructor(
    private readonly browserTag: string,
    private readonly onChange: (language: Language) => void,
  ) {}

  /** Gives the language in use. Rejects if this one cannot be downloaded, and the last then stays. */
  async use(language: Language): Promise<Language> {
    this.wanted = language;
    if (language === this.current) return language;
    const catalogue = await CATALOGUES[`./catalogues/${language}.ts`]();
    // Another may have been asked for meanwhile, but any wording is better than none.
    if (this.current && (language !== this.wanted || language === this.current))
      return this.current;
    this.current = language;
    useCatalogue(language, catalogue, this.browserTag);
    this.onChange(language);
    return language;
  }
}

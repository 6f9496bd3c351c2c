import type { Catalogue } from './catalogues/en.ts';
import { formatIn } from './format.ts';
import type { Language } from './languages.ts';

export type { Catalogue };

/** The wording in use. Look a message up as it is drawn, as this is swapped with the language. */
export let t: Catalogue;

/** `browserTag` gives the region for dates and numbers. The caller redraws. */
export function useCatalogue(language: Language, catalogue: Catalogue, browserTag?: string): void {
  formatIn(language, browserTag);
  t = catalogue;
}

/** Puts the English catalogue in use, for tests that draw without starting the app. */
import { catalogue } from '../src/i18n/catalogues/en.ts';
import { useCatalogue } from '../src/i18n/locale.ts';

export const en = catalogue;

useCatalogue('en', en, 'en-GB');

/** What an app's screens would say, with no DOM. */
import { currentNotice } from '../../src/ui/game/notices.ts';
import { shareGame } from '../../src/ui/game/share.ts';
import { figuresOf } from '../../src/ui/game/stats.ts';
import { captionOf, insightOf } from '../../src/ui/screens/ending/summaries.ts';
import { splitShared } from '../sent-text.ts';
import '../english.ts';

export function sourcesOf(app) {
  const { profile, progress, navigation: screens, now } = app;
  return { app, screens, profile, progress, now, installer: {}, updates: {} };
}

export const noticeOf = (app) => currentNotice(sourcesOf(app));

export const captionIn = ({ play, progress }) => captionOf(play, progress);

export const insightIn = ({ play, progress }) => wordsIn(insightOf(play, progress));

export const statsOf = ({ play, progress }) => Object.fromEntries(figuresOf(play, progress));

export async function sharedFrom(app) {
  let shared;
  const share = (whole) => ((shared = splitShared(whole)), 'shared');
  await shareGame({ app, device: { linkTo: (fragment) => fragment, share } });
  return shared;
}

function flatten(value) {
  if (value?.strings)
    return value.strings.map((text, index) => text + flatten(value.values[index])).join('');
  if (Array.isArray(value)) return value.map(flatten).join('');
  return ['string', 'number'].includes(typeof value) ? value : '';
}

/** The words of a Lit template. */
export const wordsIn = (template) =>
  flatten(template)
    .replace(/(<[^>]*>|\s)+/g, ' ')
    .trim();

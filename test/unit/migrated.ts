import { FORMAT_VERSION } from '../../src/app/records/schema.ts';

/** All that an old backup must still hold. A run that had stopped counting now counts with help. */
export function migrated(backup) {
  const text = JSON.stringify({ ...backup, version: FORMAT_VERSION });
  const file = JSON.parse(text.replace(/"is(Closed|Replay)":true/g, '"helped":true'));
  // It only remembered a message that is no longer shown.
  delete file.settings.toldRatings;
  return file;
}

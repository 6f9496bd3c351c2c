import { Refusal } from '../../rules/refusal.ts';

/** Room for 300,000 results, which is a game every five minutes, all day, for six years. */
export const MAX_MEGABYTES = 50;

export function isTooLarge(file: Pick<Blob, 'size'>): boolean {
  return file.size > MAX_MEGABYTES * 2 ** 20;
}

/** Throws a Refusal. */
export function parseJson(content: string): unknown {
  const text = content.trim();
  if (!text) throw new Refusal('fileEmpty');
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(stopsShort(text) ? 'fileCutOff' : 'fileNotBackup');
  }
}

/** Whether the text begins an object and never closes it. */
function stopsShort(text: string): boolean {
  return text.startsWith('{') && text.split('{').length > text.split('}').length;
}

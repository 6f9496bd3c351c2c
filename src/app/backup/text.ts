/** A backup as text that can be copied or sent in a message. See docs/storage.md. */
import { Refusal } from '../../rules/refusal.ts';
import { isTooLarge, MAX_MEGABYTES } from './json.ts';

/** Android's clipboard and share sheet fail at about twice this many characters. */
const LONGEST_TEXT = 250_000;

const MARKER = 'number-match-progress:';
/** Base64, in as many lines as a mail program has made of it. A full stop ends it. */
const PACKED = new RegExp(`${MARKER}([A-Za-z\\d+/=\\s>]*)`);

export function holdsProgress(text: string): boolean {
  return text.includes(MARKER);
}

/** Gives undefined if it would be too long. Gzip's checksum later shows any damage. */
export async function packBackup(file: Blob): Promise<string | undefined> {
  const zipped = new Response(file.stream().pipeThrough(new CompressionStream('gzip')));
  const bytes = new Uint8Array(await zipped.arrayBuffer());
  const text = `${MARKER}${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}.`;
  return text.length > LONGEST_TEXT ? undefined : text;
}

/** The JSON of the backup in a message. Throws a Refusal. */
export async function unpackBackup(message: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (isTooLarge({ size })) throw new Refusal('fileTooLarge', MAX_MEGABYTES);
      output.enqueue(chunk);
    },
  });
  try {
    const base64 = PACKED.exec(message)![1].replaceAll('>', '');
    const zipped = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const unzipped = zipped.stream().pipeThrough(new DecompressionStream('gzip'));
    return await new Response(unzipped.pipeThrough(limit)).text();
  } catch {
    throw isTooLarge({ size })
      ? new Refusal('fileTooLarge', MAX_MEGABYTES)
      : new Refusal('textDamaged');
  }
}

import type { BuiltFile } from './built-file.ts';
import { Failure } from './failure.ts';

/** A browser refuses these under any other type, however sound their bytes. */
const TYPES: Partial<Record<string, RegExp>> = {
  html: /text\/html/i,
  css: /text\/css/i,
  js: /(java|ecma)script/i,
};

/** Any type will do for the rest, but a page is what many hosts send for a file that they lack. */
const NOT_A_PAGE = /^(?!text\/html)/i;

/** Rejects with a `Failure` unless the host sends this build's file, in a form fit to keep. */
export async function download(
  url: string,
  file: BuiltFile,
  cache: RequestCache,
): Promise<Response> {
  const brokenOff = (): never => {
    throw new Failure('noConnection', `${url} could not be fetched`);
  };
  // Not fetch's `integrity`, which rejects alike for a wrong file and for a lost connection.
  const response = await fetch(url, { cache }).catch(brokenOff);
  const body = await response.clone().arrayBuffer().catch(brokenOff);
  const fault = await faultIn(response, body, file);
  if (fault) throw new Failure('wrongFiles', `${url} ${fault}`);
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  return response.redirected ? new Response(body, { headers: response.headers }) : response;
}

async function faultIn(
  { ok, status, headers }: Response,
  body: ArrayBuffer,
  { url, integrity, stamp }: BuiltFile,
): Promise<string | undefined> {
  const type = headers.get('Content-Type') ?? '';
  if (!ok) return `was answered with status ${status}`;
  if (!(TYPES[url.split('.').at(-1)!] ?? NOT_A_PAGE).test(type)) return `was served as "${type}"`;
  if (integrity && integrity !== (await hashOf(body)))
    return 'differs from the file that was built';
  if (stamp && !new TextDecoder().decode(body).includes(stamp)) return 'is not from this build';
  return undefined;
}

async function hashOf(body: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', body));
  return `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/** A browser refuses these under any other type, however sound their bytes. */
const TYPES: Partial<Record<string, RegExp>> = {
  html: /text\/html/i,
  css: /text\/css/i,
  js: /(java|ecma)script/i,
};

/** Rejects unless the host sends the very file that was built, in a form that is fit to keep. */
export async function download(
  url: string,
  integrity: string,
  cache: RequestCache,
): Promise<Response> {
  const response = await fetch(url, { integrity, cache });
  const { ok, redirected, headers, body } = response;
  const type = TYPES[url.split('.').at(-1)!];
  if (!ok || type?.test(headers.get('Content-Type') ?? '') === false)
    throw new Error(`${url} was not served as it was built`);
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  return redirected ? new Response(body, { headers }) : response;
}

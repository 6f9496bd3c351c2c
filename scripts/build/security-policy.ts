import { createHash } from 'node:crypto';

/** A Content-Security-Policy that allows this origin, and just the page's own inline code. */
export function securityPolicy(html: string): string {
  const hashes = (tag: string): string =>
    Array.from(html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs')), ([, body]) => {
      return `'sha256-${createHash('sha256').update(body).digest('base64')}'`;
    }).join(' ');
  const policy = [
    `default-src 'self'`,
    `script-src 'self' ${hashes('script')}`,
    `style-src 'self' ${hashes('style')}`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'none'`,
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">`;
}

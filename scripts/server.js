import { createServer } from 'node:http';
import sirv from 'sirv';

/** A file with a content hash in its name never changes. All others must be checked every time. */
function setHeaders(response, path) {
  const isHashed = path.startsWith('/assets/');
  response.setHeader(
    'Cache-Control',
    isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
  );
  response.setHeader('X-Content-Type-Options', 'nosniff');
}

/** A request handler for a built app. Files are looked up afresh, so a rebuild is served at once. */
export function serveFolder(folder) {
  return sirv(folder, { dev: true, etag: true, setHeaders });
}

/** Resolves once it is listening, with its address and a way to stop it. */
export function listen(handler, { port = 0, host = '127.0.0.1' } = {}) {
  const server = createServer(handler);
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, host, () => {
      const name = host.includes(':') ? `[${host}]` : host;
      resolve({ url: `http://${name}:${server.address().port}/`, stop });
    });
  });
}

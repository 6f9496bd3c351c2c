import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const hashOf = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;
const inlineScriptsIn = (page) =>
  Array.from(page.matchAll(/<script>(.*?)<\/script>/gs), ([, code]) => code);

/**
 * Makes in `folder` what a later release would be, far quicker than a build: every asset has a new
 * name, and the page has `data-version`.
 */
export function laterBuild(folder, version) {
  cpSync('dist', folder, { recursive: true });
  const edit = (file, change) =>
    writeFileSync(`${folder}/${file}`, change(readFileSync(`${folder}/${file}`, 'utf8')));
  const assets = readdirSync('dist/assets');
  const anyAsset = new RegExp(assets.join('|'), 'g');
  const renamed = (text) => text.replace(anyAsset, (name) => `${version}-${name}`);

  for (const name of assets) {
    if (/\.(js|css)$/.test(name)) edit(`assets/${name}`, renamed);
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/${renamed(name)}`);
  }
  edit('index.html', (page) =>
    inlineScriptsIn(page).reduce(
      (text, code) => text.replace(hashOf(code), hashOf(renamed(code))),
      renamed(page).replace('<html', `<html data-version="${version}"`),
    ),
  );
  edit('sw.js', (worker) =>
    renamed(worker).replace(/\{"integrity":.*?\}/g, (entry) => {
      const { url, revision } = JSON.parse(entry);
      const integrity = hashOf(readFileSync(`${folder}/${url}`));
      return JSON.stringify({ integrity, url, revision: revision && revision + version });
    }),
  );
  return folder;
}

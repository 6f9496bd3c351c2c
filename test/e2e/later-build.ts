import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

const hashOf = (content) => `sha256-${createHash('sha256').update(content).digest('base64')}`;
const inlineScriptsIn = (page) =>
  Array.from(page.matchAll(/<script>(.*?)<\/script>/gs), ([, code]) => code);

/**
 * Makes in `folder` what a later release would be, far quicker than a build: every asset has a new
 * name, and the page has a new stamp and `data-version`.
 */
export function laterBuild(folder, version) {
  cpSync('dist', folder, { recursive: true });
  const edit = (file, change) =>
    writeFileSync(`${folder}/${file}`, change(readFileSync(`${folder}/${file}`, 'utf8')));
  const assets = readdirSync('dist/assets');
  const anyAsset = new RegExp(assets.join('|'), 'g');
  const renamed = (text) => text.replace(anyAsset, (name) => `${version}-${name}`);
  const restamped = (text) => text.replace(/build-(?=[\da-f]{16})/, `build-${version}-`);

  for (const name of assets) {
    if (/\.(js|css)$/.test(name)) edit(`assets/${name}`, renamed);
    renameSync(`${folder}/assets/${name}`, `${folder}/assets/${renamed(name)}`);
  }
  edit('index.html', (page) =>
    inlineScriptsIn(page).reduce(
      (text, code) => text.replace(hashOf(code), hashOf(renamed(code))),
      restamped(renamed(page)).replace('<html', `<html data-version="${version}"`),
    ),
  );
  edit('sw.js', (worker) =>
    restamped(renamed(worker)).replace(/\{"bytes":.*?\}/g, (entry) => {
      const file = JSON.parse(entry);
      file.integrity &&= hashOf(readFileSync(`${folder}/${file.url}`));
      file.revision &&= file.revision + version;
      return JSON.stringify(file);
    }),
  );
  return folder;
}

/** Installs the pinned dependencies if any is missing or stale, so that a fresh clone needs no set-up. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {});

const { dependencies, devDependencies } = read('package.json');
const isCurrent = Object.entries({ ...dependencies, ...devDependencies }).every(
  ([name, version]) => read(`node_modules/${name}/package.json`).version === version,
);

if (!isCurrent) {
  // Without scripts, as `prepare` is one of this file's callers. Local, even within a global install.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --global=false --prefix=.';
  process.exit(spawnSync(`npm ci ${flags}`, { shell: true, stdio: 'inherit' }).status ?? 1);
}

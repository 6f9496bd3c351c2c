import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeBackup, parseBackup } from '../../src/app/backup/file.ts';
import { FORMAT_VERSION } from '../../src/app/records/schema.ts';
import { Refusal } from '../../src/rules/refusal.ts';
import { stuck } from '../stuck-sheet.ts';
import { migrated } from './migrated.ts';
import fc from 'fast-check';
import './helpers.ts';

const text = readFileSync(new URL('../fixtures/backup-v1.json', import.meta.url), 'utf8');
const original = JSON.parse(text);
const backupOf = (version) => readFileSync(`test/fixtures/backup-v${version}.json`, 'utf8');
const read = (content) => parseBackup(String(content));
const rewritten = (content) => JSON.parse(makeBackup(read(content)));

function edited(edit) {
  const copy = structuredClone(original);
  edit(copy);
  return JSON.stringify(copy);
}

test.each(Array.from({ length: FORMAT_VERSION }, (_, index) => index + 1))(
  'a version %i backup reads whole, and is written as the current version',
  (version) => {
    const file = backupOf(version);
    expect(rewritten(file)).toMatchObject(migrated(JSON.parse(file)));
    expect(
      read(file)
        .games.map(({ save }) => save.game.position.score)
        .slice(0, 4),
    ).toEqual([20, 0, 100, 212]);
  },
);

test('a setting that an older backup lacks takes its default', () => {
  expect(read(text).records.settings.shortcuts).toBe(true);
});

const reversed = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['tabs and reversed keys', JSON.stringify(original, reversed, '\t')],
])('%s makes no difference', (_, content) => {
  expect(rewritten(content)).toEqual(rewritten(text));
});

test.each([
  [' \n', 'fileEmpty'],
  ['name,score\nme,3', 'fileNotBackup'],
  ['{"app": oops}', 'fileNotBackup'],
  ['null', 'fileNotBackup'],
  ['{"name":"another app"}', 'fileNotBackup'],
  [edited((file) => (file.version = FORMAT_VERSION + 1)), 'fileNewer'],
  [edited((file) => (file.settings.theme = 'pink')), 'fileDamaged settings'],
  [edited((file) => (file.best.classic = -1)), 'fileDamaged best'],
  [edited((file) => (file.best = [])), 'fileDamaged best'],
  [edited((file) => delete file.results), 'fileDamaged results'],
  [edited((file) => (file.games = [])), 'fileDamaged games'],
  [edited((file) => (file.last.puzzles.ten = '999')), 'fileDamaged last'],
  [edited((file) => file.games.classic.game.moves.push([0, 83])), 'fileDamagedGame classic'],
  [edited((file) => (file.games['ten/0'] = file.games['ten/1'])), 'fileDamagedGame ten'],
  [edited((file) => (file.games.lines.game.start = stuck(10_500))), 'fileDamagedGame lines'],
  [edited((file) => (file.games.lines.game.carried.score = 2 ** 53 - 1)), 'fileDamagedGame lines'],
  [edited((file) => (file.games.chess = {})), 'fileDamaged games'],
])('bad file %# is refused by name', (content, message) => {
  expect(() => read(content)).toThrow(new RegExp(`^${message}$`));
});

test('a file cut off anywhere says so', () => {
  for (let length = 1; length < text.trimEnd().length; length++) {
    expect(() => read(text.slice(0, length))).toThrow('fileCutOff');
  }
});

function givesBackupOrRefusal(content) {
  try {
    return rewritten(content).app === 'number-match';
  } catch (error) {
    return error instanceof Refusal;
  }
}

test('any bytes give a backup or a named refusal', () => {
  fc.assert(fc.property(fc.oneof(fc.uint8Array(), fc.json()), givesBackupOrRefusal));
});

test('any value in any field, of a save too, gives a backup or a named refusal', () => {
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, child]) => [
      [key],
      ...pathsIn(child).map((path) => [key, ...path]),
    ]);
  const values = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(90));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(original)), values, (path, value) =>
      givesBackupOrRefusal(
        edited(
          (file) => (path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value),
        ),
      ),
    ),
    { numRuns: 1500 },
  );
});

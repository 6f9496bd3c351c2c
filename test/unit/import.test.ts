import { expect, test } from 'vitest';
import { packBackup, unpackBackup } from '../../src/app/backup/text.ts';
import { slotOf } from '../../src/app/routing/place.ts';
import { lines } from '../../src/rules/lines.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { findWinByPlaying } from '../../src/deals/classic.ts';
import { createSheetSolver } from '../../src/solver/sheet/search.ts';
import {
  backupFrom,
  importInto,
  LOSS,
  playAll,
  playAny,
  settle,
  stored,
  WIN,
  World,
} from './world.ts';

/** The backup of another device, on which `use` has been called. */
async function backupOf(hash, use) {
  const app = await new World().tab(hash);
  use(app);
  return backupFrom(app);
}

const slots = (games) => games.map(({ place }) => slotOf(place));
const newsIn = ({ records }) => Object.fromEntries(records.map(({ name, news }) => [name, news]));

test('a plan lists only what is new or better, and nothing the second time', async () => {
  const file = await backupOf('#mode=ten', (app) => {
    playAll(app, ...WIN);
    app.profile.change({ theme: 'dark', toldOffline: true });
  });
  const world = new World();
  const { backups, profile } = await world.tab('#mode=ten');
  const plan = await backups.plan(file);
  expect(newsIn(plan)).toEqual({ best: ['ten/1'], results: ['ten/1'], settings: ['theme'] });
  expect([slots(plan.games), plan.conflicts]).toEqual([['ten/1'], []]);
  await backups.apply(plan, []);
  const { bests, results } = await stored(world);
  expect([bests, results.winsIn('ten')]).toEqual([{ 'ten/1': 300 }, 1]);
  expect(profile.settings).toMatchObject({ theme: 'dark', toldOffline: false });
  expect(await backups.plan(file)).toEqual({ records: [], games: [], conflicts: [], helped: [] });
});

test('a game in progress is a conflict with another, whether in progress or ended', async () => {
  const app = await new World().tab('#mode=ten');
  playAll(app, [0, 3]);
  const rival = await app.backups.plan(
    await backupOf('#mode=ten', (other) => playAll(other, [4, 5])),
  );
  expect([slots(rival.conflicts), rival.games]).toEqual([['ten/1'], []]);
  const ended = await app.backups.plan(
    await backupOf('#mode=ten', (other) => playAll(other, ...LOSS)),
  );
  expect([ended.conflicts.map(({ theirs }) => theirs.outcome), ended.games]).toEqual([
    ['lost'],
    [],
  ]);
});

const LINES = '#mode=lines';

function clearBoard(app) {
  const { line } = createSheetSolver(lines)(app.play.game.position, 'verdict', { nodes: 1e6 });
  playAll(app, ...line);
}

test.each([
  ['a run whose first board is cleared', clearBoard],
  ['the game behind Bring back', (app) => (playAny(app), app.play.restart())],
])('an import asks before displacing %s, which can then be brought back', async (_, use) => {
  const app = await new World().tab(LINES);
  use(app);
  const own = app.play.displaced ?? app.play.game;
  const plan = await app.backups.plan(await backupOf(LINES, playAny));
  expect(plan.conflicts.map(({ mine }) => mine)).toEqual([own]);
  expect(await app.backups.apply(plan, plan.conflicts)).toBe('imported');
  expect(app.play.game.id).not.toBe(own.id);
  app.play.bringBack();
  expect(app.play.game).toEqual(own);
});

test('moves made in another tab during the preview can be brought back, as can all else', async () => {
  const world = new World();
  const [app, other] = [await world.tab('#mode=paper'), await world.tab(LINES)];
  const file = await backupOf(LINES, (each) => (playAny(each), each.play.restart()));
  const plan = await app.backups.plan(file);
  playAny(other);
  const { id } = other.play.game;
  await settle();
  await app.backups.apply(plan, []);
  await settle();
  const brought = [1, 2].map(() => (other.play.bringBack(), other.play.game));
  expect(brought.map((game) => [game.id === id, game.moves.length])).toEqual([
    [true, 1],
    [false, 1],
  ]);
});

test('an import says so when nothing changed, or when it could not be saved', async () => {
  const world = new World();
  const app = await world.tab('#mode=ten');
  playAll(app, [0, 3]);
  const plan = await app.backups.plan(
    await backupOf('#mode=ten', (other) => playAll(other, [4, 5])),
  );
  const dark = await app.backups.plan(
    await backupOf('#mode=ten', (other) => other.records.lessons.add(['ten'])),
  );
  expect(await app.backups.apply(plan, [])).toBe('unchanged');
  world.database.broken = ['append'];
  expect(await app.backups.apply(plan, plan.conflicts)).toBe('notSaved');
  expect(await app.backups.apply(dark, [])).toBe('notSaved');
});

test('an export names what storage would not give up', async () => {
  const world = new World();
  await world.tab('#mode=ten');
  const { backups } = await world.tab('#mode=paper');
  world.database.broken = ['all', 'latest'];
  expect((await backups.export()).missing).toEqual(['games', 'results', 'puzzles', 'friends']);
  world.database.broken = [];
  const { file, missing } = await backups.export();
  const { games } = JSON.parse(await file.text());
  expect([missing, Object.keys(games)]).toEqual([[], ['ten/1', 'paper']]);
});

test('a file over the limit is refused unread', async () => {
  const { backups } = await new World().tab();
  await expect(backups.plan({ size: 50 * 2 ** 20 + 1 })).rejects.toThrow('fileTooLarge 50');
});

test('a Daily that has been cleared is not put back to an earlier try', async () => {
  const app = await new World().tab('#mode=daily');
  playAll(app, ...findWinByPlaying(app.play.game.start, seededRandom('win')));
  const plan = await app.backups.plan(
    await backupOf('#mode=daily', (other) => (playAny(other), playAny(other))),
  );
  expect([plan.games, plan.conflicts]).toEqual([[], []]);
});

test('nothing is planned against storage that could not be read', async () => {
  const world = new World();
  playAll(await world.tab('#mode=ten'), [0, 3]);
  const { backups } = await world.tab('#mode=paper');
  const file = await backupOf('#mode=ten', (other) => playAll(other, [4, 5]));
  for (const method of ['all', 'latest']) {
    world.database.broken = [method];
    await expect((await world.tab('#mode=paper')).backups.plan(file)).rejects.toThrow(
      'storageUnread',
    );
  }
  world.database.broken = [];
  const plan = await backups.plan(file);
  expect([slots(plan.conflicts), plan.games]).toEqual([['ten/1'], []]);
});

test('help on the same moves is told of, and taken', async () => {
  const app = await new World().tab('#mode=ten');
  playAll(app, [0, 3]);
  const file = await backupOf('#mode=ten', (other) => {
    playAll(other, [0, 3]);
    other.play.noteHelp('hint');
  });
  const plan = await app.backups.plan(file);
  expect([slots(plan.helped), plan.conflicts]).toEqual([['ten/1'], []]);
  expect([await app.backups.apply(plan, []), app.play.game.assisted]).toEqual(['imported', true]);
});

test.each([
  ['an empty browser takes up the mode last played', () => {}, 'paper'],
  ['a player with a game under way stays in it', playAny, 'classic'],
])('after an import, %s', async (_, use, mode) => {
  const world = new World();
  const app = await world.tab();
  use(app);
  const file = await backupOf('#mode=paper', playAny);
  app.navigation.show({ name: 'import', file });
  await importInto(app, file);
  app.navigation.dismiss();
  await settle();
  expect([app.play.place.mode, (await world.tab()).play.place.mode]).toEqual([mode, mode]);
});

test('a conflict shows the game that Restart put aside, and not the fresh deal', async () => {
  const app = await new World().tab('#mode=ten');
  playAll(app, [0, 3]);
  const file = await backupOf(
    '#mode=ten',
    (other) => (playAll(other, [4, 5]), other.play.restart()),
  );
  const [{ theirs }] = (await app.backups.plan(file)).conflicts;
  expect(theirs.moves).toEqual([[4, 5]]);
});

test('a plan names the own positions that would make way', async () => {
  const own = Array.from({ length: 102 }, (_, at) => ({
    board: String(1000 + at).padEnd(7, '0'),
    lostAt: at,
    playedAt: at,
    solved: false,
  }));
  const app = await new World().tab();
  app.records.puzzles.add(own.slice(0, 100));
  const file = await backupOf('', (other) => other.records.puzzles.add(own.slice(100)));
  const [{ news, dropped }] = (await app.backups.plan(file)).records;
  expect([news.length, dropped]).toEqual([2, [own[0].board, own[1].board]]);
});

test('a save of an unknown mode is left alone, and the export says that it lacks a game', async () => {
  const world = new World([{ key: ['game/chess', 1], data: { version: 1, value: {} } }]);
  const { file, missing } = await (await world.tab('#mode=paper')).backups.export();
  expect([missing, Object.keys(JSON.parse(await file.text()).games)]).toEqual([
    ['games'],
    ['paper'],
  ]);
  expect(world.database.entries.has('game/chess')).toBe(true);
});

test('a device in use keeps its settings, and an empty one only those chosen on it', async () => {
  const file = await backupOf('#mode=paper', ({ profile }) =>
    profile.change({ theme: 'dark', language: 'de' }),
  );
  for (const [use, theme] of [
    [playAny, 'system'],
    [() => {}, 'dark'],
  ]) {
    const app = await new World().tab();
    app.profile.change({ sound: false, language: 'ja' });
    use(app);
    await importInto(app, file);
    expect(app.profile.settings).toMatchObject({ sound: false, language: 'ja', theme });
  }
});

test('progress as text gives the plan of its file, however a message wraps it', async () => {
  const file = await backupOf('#mode=ten', (app) => playAll(app, ...WIN));
  const text = await packBackup(file);
  const { backups } = await new World().tab();
  const planOf = (message) => backups.plan(new Blob([message]));
  const [marker, body] = text.split(':');
  for (const message of [
    text,
    `Here: “${text}” Sent from my phone`,
    `${marker}:${body.replace(/.{60}/g, '$&\r\n> ')}`,
  ])
    expect(await planOf(message)).toEqual(await backups.plan(file));
  for (const damaged of [text.slice(0, -30), text.slice(0, 90) + text.slice(94), `${marker}:`])
    await expect(planOf(damaged)).rejects.toThrow('textDamaged');
});

test('text is refused past its limits, either way', async () => {
  const random = seededRandom('noise');
  expect(
    await packBackup(new Blob([Uint8Array.from({ length: 200_000 }, () => random() * 256)])),
  ).toBeUndefined();
  const swollen = await packBackup(new Blob([new Uint8Array(51 * 2 ** 20)]));
  await expect(unpackBackup(swollen)).rejects.toThrow('fileTooLarge');
});

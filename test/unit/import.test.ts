import { expect, test } from 'vitest';
import { slotOf } from '../../src/app/place.ts';
import { lines } from '../../src/rules/lines.ts';
import { seededRandom } from '../../src/rules/seeded-random.ts';
import { findWinByPlaying } from '../../src/solver/deal.ts';
import { createSheetSolver } from '../../src/solver/sheet.ts';
import { backupFrom, LOSS, playAll, playAny, settle, stored, WIN, World } from './world.ts';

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
    await backupOf('#mode=ten', (other) => other.profile.change({ theme: 'dark' })),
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
  expect((await backups.export()).missing).toEqual(['games', 'results', 'puzzles']);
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

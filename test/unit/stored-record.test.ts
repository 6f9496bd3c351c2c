import { describe, expect, test, vi } from 'vitest';
import { survey, update } from '../../src/storage/bulk.ts';
import { settle, World } from './world.ts';

/** A list of words. Version 1 held them as one string. */
const format = {
  version: 2,
  read: (data, version) => (version === 1 ? data.split(' ') : data.map(String)),
  write: (words) => words,
  merge: (stored, mine) => [...new Set([...stored, ...mine])],
};

const worldWith = (data) => new World([{ key: ['words', 3], data }]);

async function open(world, options) {
  const store = world.store(options);
  const record = store.record('words', format);
  const events = [];
  store.events.listen(({ type }) => events.push(type));
  await store.load([record]);
  return Object.assign(record, { store, events });
}

const stored = (world) => world.database.entries.get('words')?.data;

test('an older record migrates, and is rewritten only when it changes', async () => {
  const world = worldWith({ version: 1, value: 'one two' });
  const record = await open(world);
  expect([record.value, stored(world).version]).toEqual([['one', 'two'], 1]);
  record.set(['three']);
  await record.written;
  expect(stored(world)).toEqual({ version: 2, value: ['three'] });
});

test('a newer record is never written to', async () => {
  const world = worldWith({ version: 3, value: {} });
  const record = await open(world);
  record.set(['mine']);
  await record.written;
  expect([record.state, stored(world)]).toEqual(['newer', { version: 3, value: {} }]);
});

test.each(['nonsense', { version: 2, value: 7 }, { version: 0, value: [] }])(
  'the damaged record %j is set aside, not deleted',
  async (data) => {
    const world = worldWith(data);
    const record = await open(world);
    expect([record.value, world.database.aside]).toEqual([undefined, [data]]);
    expect(record.events).toContain('setAside');
  },
);

test('another tab’s write arrives as a replacement', async () => {
  const world = new World();
  const [first, second] = [await open(world), await open(world)];
  first.set(['a']);
  await settle();
  expect([second.value, second.events.at(-1)]).toEqual([['a'], 'replaced']);
});

test('a stale tab merges with what it missed', async () => {
  const world = new World();
  const [fresh, stale] = [await open(world), await open(world, { isFrozen: true })];
  fresh.set(['a']);
  await settle();
  stale.set(['b']);
  await settle();
  expect([stored(world).value, fresh.value]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

test.each([[['append']], [['append', 'latest']]])(
  'with %j failing, every change survives any number of reloads, and is saved in the end',
  async (broken) => {
    const world = worldWith({ version: 2, value: ['old'] });
    // Frozen, so that the pages from before each reload hear nothing.
    const load = () => open(world, { isFrozen: true });
    let record = await load();
    world.database.broken = broken;
    for (const word of ['a', 'b', 'c']) {
      record.set([word]);
      await record.written;
      record.set([word, word]);
      await record.written;
      expect([record.state, record.store.survivesReload]).toEqual(['failing', true]);
      record = await load();
      expect(record.value).toEqual([word, word]);
    }
    world.database.broken = [];
    await record.catchUp();
    expect([record.state, stored(world).value]).toEqual(['ready', ['c', 'c']]);
    expect(Object.keys(world.notes)).toEqual([]);
  },
);

test('a change made before the record could be read is merged, after a reload too', async () => {
  const world = worldWith({ version: 2, value: ['old'] });
  world.database.broken = ['latest'];
  (await open(world)).set(['blind']);
  await settle();
  world.database.broken = [];
  expect((await open(world)).value).toEqual(['old', 'blind']);
});

test('a failed look for other tabs’ changes is not a failure to save', async () => {
  const world = worldWith({ version: 2, value: ['old'] });
  const record = await open(world);
  world.database.broken = ['latest'];
  record.store.refresh();
  await settle();
  expect(record.state).toBe('ready');
});

test('records read or changed in bulk are not read again on coming to the front', async () => {
  const names = Array.from({ length: 50 }, (_, index) => `many/${index}`);
  const world = new World(
    names.map((name) => ({ key: [name, 1], data: { version: 1, value: 'a' } })),
  );
  const { store } = await open(world);
  expect((await survey(store, 'many/', () => format)).values.size).toBe(50);
  expect(await update(store, 'many/7', format, (words) => [...words, 'b'])).toBe(true);
  const before = world.database.calls;
  store.refresh();
  store.refresh();
  await settle();
  expect(world.database.calls - before).toBe(1);
});

test.each([
  ['throws', () => null.rules],
  ['gives nothing', () => undefined],
])('a survey whose format %s for one name reads the rest, and is not whole', async (_, unknown) => {
  const data = { version: 2, value: ['a'] };
  const world = new World(['many/odd', 'many/plain'].map((name) => ({ key: [name, 1], data })));
  const formatOf = (name) => (name === 'many/odd' ? unknown() : format);
  expect(await survey(world.store(), 'many/', formatOf)).toEqual({
    values: new Map([['many/plain', ['a']]]),
    isAnswered: true,
    isWhole: false,
  });
});

test('a survey says when the database did not answer', async () => {
  const world = worldWith({ version: 2, value: ['old'] });
  world.database.broken = ['all'];
  expect(await survey(world.store(), 'words', () => format)).toEqual({
    values: new Map(),
    isAnswered: false,
    isWhole: false,
  });
});

describe.each([[['append']], [['append', 'latest']]])('two tabs, with %j failing', (broken) => {
  async function twoTabs() {
    const world = worldWith({ version: 2, value: ['old'] });
    const load = () => open(world, { isFrozen: true });
    const tabs = [await load(), await load()];
    world.database.broken = broken;
    tabs[0].set(['first']);
    tabs[1].set(['second']);
    await settle();
    return { world, load, tabs };
  }

  test('both keep their changes through a reload, and leave no note once saved', async () => {
    const { world, load } = await twoTabs();
    await load();
    const record = await load();
    world.database.broken = [];
    await record.catchUp();
    expect(stored(world).value.toSorted()).toEqual(['first', 'second']);
    expect(Object.keys(world.notes)).toEqual([]);
  });

  test('one whose note was taken up and dropped makes no promise until it has a new one', async () => {
    const { load, tabs } = await twoTabs();
    (await load()).set(['played on']);
    await settle();
    expect(tabs[1].survivesReload).toBe(false);
    await tabs[1].catchUp();
    expect(tabs[1].survivesReload).toBe(true);
    expect((await load()).value.toSorted()).toEqual(['played on', 'second']);
  });
});

test.each([
  ['got through', 'first', ['second']],
  ['lost to another tab’s', 'other', ['other', 'second']],
])('a change is noted behind a write that then %s', async (_, winner, expected) => {
  const world = worldWith({ version: 2, value: ['old'] });
  const record = await open(world, { isFrozen: true });
  vi.spyOn(world.database, 'append').mockImplementationOnce((name, { revision }) => {
    world.database.entries.set(name, { revision, data: { version: 2, value: [winner] } });
    return new Promise(() => {});
  });
  record.set(['first']);
  record.set(['second']);
  expect((await open(world)).value).toEqual(expected);
});

test('a note left by an earlier release is taken up, and struck out', async () => {
  const world = worldWith({ version: 2, value: ['old'] });
  const note = { revision: 4, data: { version: 2, value: ['noted'] } };
  world.notes.setItem('number-match-unsaved/words', JSON.stringify(note));
  expect((await survey(world.store(), 'words', () => format)).values.get('words')).toEqual([
    'noted',
  ]);
  expect([stored(world).value, Object.keys(world.notes)]).toEqual([['noted'], []]);
});

/** A browser's worth of storage and history, in memory, that tabs of the real app can share. */
import { Backups } from '../src/app/backup/backups.ts';
import { launch } from '../src/app/launch.ts';
import { Emitter } from '../src/platform/emitter.ts';
import { seededRandom } from '../src/rules/seeded-random.ts';
import { createAdviser } from '../src/solver/adviser.ts';
import { Journal } from '../src/storage/journal.ts';
import { RecordStore } from '../src/storage/record-store.ts';

class MemoryDatabase {
  entries = new Map();
  aside = [];
  /** Names of the methods that reject. */
  broken = [];
  calls = 0;
  /** Reads of these names wait for `release`. */
  slow;
  waiting = [];

  release() {
    this.slow = undefined;
    for (const resume of this.waiting.splice(0)) resume();
  }

  async use(method, name) {
    this.calls++;
    if (name && this.slow?.test(name)) await new Promise((resume) => this.waiting.push(resume));
    if (this.broken.includes(method)) throw new Error('Broken');
  }

  async latest(name) {
    await this.use('latest', name);
    return this.entries.get(name);
  }

  async all(prefix) {
    await this.use('all', prefix);
    return new Map([...this.entries].filter(([name]) => name.startsWith(prefix)));
  }

  async append(name, entry) {
    await this.use('append');
    if (this.entries.get(name)?.revision >= entry.revision) return false;
    this.entries.set(name, structuredClone(entry));
    return true;
  }

  async setAside(name, { data }) {
    this.aside.push(data);
    this.entries.delete(name);
  }

  reconnect() {}
}

export class MemoryAddress {
  index = 0;

  constructor(hash = '', state = null) {
    this.entries = [{ hash, state }];
  }

  get hash() {
    return this.entries[this.index].hash;
  }

  get state() {
    return this.entries[this.index].state;
  }

  push(state, hash = this.hash) {
    this.entries.splice(++this.index, Infinity, { hash, state });
  }

  replace(state, hash = this.hash) {
    this.entries[this.index] = { hash, state };
  }

  back(count = 1) {
    queueMicrotask(() => {
      this.index -= count;
      this.onTravel();
    });
  }

  listen(onTravel) {
    this.onTravel = onTravel;
  }

  type(hash) {
    this.push(null, hash);
    this.onTravel();
  }
}

export const adviser = createAdviser();

/** The real solver, asked without a worker. */
class DirectSolver {
  asked = [];
  isBroken = false;
  /** Questions wait for this. */
  turn;

  /** Gives the function that lets it answer again. */
  hold() {
    let release;
    this.turn = new Promise((resolve) => (release = resolve));
    return release;
  }

  ask = async (question, log, signal) => {
    this.asked.push(question);
    await this.turn;
    signal?.throwIfAborted();
    if (this.isBroken) throw new Error('Broken');
    const answer = adviser[question](log);
    return question === 'review' ? [...answer].at(-1) : answer;
  };
}

/** Counted from each test's start, so that a test deals the same alone as in the suite. */
let worlds = 0;

export function forgetWorlds() {
  worlds = 0;
}

export class MemoryWorld {
  database = new MemoryDatabase();
  time = new Date('2026-12-25T12:00').getTime();
  channels = [];
  /** Two worlds never deal alike. */
  random = seededRandom(`world ${++worlds}`);
  notes = Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });

  constructor(stored = []) {
    for (const { key, data } of stored)
      this.database.entries.set(key[0], { revision: key[1], data });
  }

  /** A frozen tab hears nothing from the others. */
  store({ isFrozen = false } = {}) {
    const channel = {
      postMessage: (data) =>
        this.channels
          .filter((each) => each !== channel)
          .forEach((each) => each.onmessage({ data })),
    };
    if (!isFrozen) this.channels.push(channel);
    return new RecordStore(this.database, new Journal(() => this.notes), channel);
  }

  /** Gives the app, with its parts, its `worker` and its `backups` to hand. */
  async tab(hash = '', { address = new MemoryAddress(hash), isWelcomed = true, ...options } = {}) {
    const worker = new DirectSolver();
    const app = await launch({
      store: this.store(options),
      changed: new Emitter(),
      address,
      solver: worker.ask,
      readText: (file) => file.text(),
      random: this.random,
      now: () => this.time,
    });
    if (isWelcomed) app.parts.navigation.close('welcome');
    return Object.assign(app, app.parts, { worker, backups: new Backups(app.parts) });
  }

  /** Closes every tab, and opens this one again. */
  reload({ address }) {
    this.channels = [];
    return this.tab('', { address });
  }
}

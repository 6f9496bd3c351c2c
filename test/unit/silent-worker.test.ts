import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** What each new worker does with its questions: an answer's delay, or a way to die unnoticed. */
let scripts;
let ask;

class ScriptedWorker {
  script = scripts.shift();

  postMessage() {
    const step = this.script.shift();
    if (step === 'dead') return;
    queueMicrotask(() => this.onmessage({ data: 'heard' }));
    if (step === 'dies searching') return;
    const answer = () => this.onmessage({ data: { answer: 'answer', isLast: true } });
    this.searching = setTimeout(answer, step);
  }

  terminate() {
    clearTimeout(this.searching);
  }
}

beforeEach(async () => {
  vi.resetModules();
  ({ ask } = await import('../../src/platform/solver-worker.ts'));
  vi.stubGlobal('Worker', ScriptedWorker);
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function outcomeAfter(seconds) {
  let outcome = 'waiting';
  ask('hint', {}).then(
    (answer) => (outcome = answer),
    () => (outcome = 'failed'),
  );
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  return outcome;
}

test('a long search is left to finish, and an idle worker is kept', async () => {
  scripts = [[30_000, 0]];
  expect([await outcomeAfter(600), await outcomeAfter(1)]).toEqual(['answer', 'answer']);
});

test('a worker that died while idle is soon replaced', async () => {
  scripts = [[0, 'dead'], [0]];
  expect([await outcomeAfter(1), await outcomeAfter(3)]).toEqual(['answer', 'answer']);
});

test('a worker that dies in a search is replaced', async () => {
  scripts = [['dies searching'], [0]];
  expect(await outcomeAfter(60)).toBe('answer');
});

test('if the second dies too, that question fails and the next starts afresh', async () => {
  scripts = [['dead'], ['dead'], [0]];
  expect([await outcomeAfter(20), await outcomeAfter(1)]).toEqual(['failed', 'answer']);
});

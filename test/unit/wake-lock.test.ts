import { afterEach, expect, test, vi } from 'vitest';
import { keepScreenAwake } from '../../src/platform/wake-lock.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('the screen stays on during play, until five minutes pass with no input', async () => {
  let [held, isInPlay] = [0, true];
  const request = async () => (held++, { release: () => held-- });
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { wakeLock: { request } });
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
  const heldAfter = async (minutes) => (await vi.advanceTimersByTimeAsync(minutes * 60_000), held);
  const tap = () => window.dispatchEvent(new Event('click'));
  const setHidden = (hidden) =>
    Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange'));

  const update = keepScreenAwake(() => isInPlay);
  expect(await heldAfter(4)).toBe(1);
  tap();
  expect([await heldAfter(4), await heldAfter(1)]).toEqual([1, 0]);
  tap();
  setHidden(true);
  expect(await heldAfter(0)).toBe(0);
  setHidden(false);
  expect(await heldAfter(0)).toBe(1);
  isInPlay = false;
  update();
  expect(await heldAfter(0)).toBe(0);
});

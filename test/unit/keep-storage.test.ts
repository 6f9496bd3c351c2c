import { afterEach, expect, test, vi } from 'vitest';
import { device } from '../../src/platform/device.ts';
import { World } from './world.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test.each([
  ['Chrome/150', 'once a day', [1, 1, 2, 3]],
  ['Firefox/150', 'only once', [1, 1, 1, 2]],
])('%s is asked to keep storage %s, and again when installed', (userAgent, _, counts) => {
  const persist = vi.fn(async () => false);
  let isInstalled = false;
  vi.stubGlobal('navigator', { userAgent, storage: { persist } });
  vi.stubGlobal('localStorage', new World().notes);
  vi.stubGlobal('matchMedia', () => ({ matches: isInstalled }));
  const askedBy = (time) => {
    vi.setSystemTime(time);
    device.keepStorage();
    return persist.mock.calls.length;
  };
  const asked = ['2026-03-01T09:00', '2026-03-01T21:00', '2026-03-02T09:00'].map(askedBy);
  isInstalled = true;
  expect([...asked, askedBy('2026-03-02T10:00')]).toEqual(counts);
});

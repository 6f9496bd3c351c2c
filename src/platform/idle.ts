import { afterPaint } from './scheduling.ts';

export function whenIdle(): Promise<void> {
  // Safari has no idle callback.
  if (!window.requestIdleCallback) return afterPaint();
  return new Promise((resolve) => requestIdleCallback(() => resolve(), { timeout: 300 }));
}

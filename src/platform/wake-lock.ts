const IDLE_MS = 5 * 60_000;

/**
 * Keeps the screen on while `isInPlay`, until five minutes pass with no input. Gives a function to
 * call whenever `isInPlay` may have changed.
 */
export function keepScreenAwake(isInPlay: () => boolean): () => void {
  let lock: Promise<WakeLockSentinel | void> | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function update(): void {
    const isWanted = !!idleTimer && !document.hidden && isInPlay();
    if (isWanted) {
      // A browser may refuse, as in battery saving, or before the first touch.
      lock ??= navigator.wakeLock?.request('screen').catch(() => void (lock = undefined));
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  function onInput(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => {
      idleTimer = undefined;
      update();
    }, IDLE_MS);
    update();
  }

  for (const type of ['pointerup', 'click', 'keydown'])
    window.addEventListener(type, onInput, true);
  document.addEventListener('visibilitychange', onInput);
  onInput();
  return update;
}

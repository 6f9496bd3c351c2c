export type Shortcut = 'undo' | 'hint' | 'sound' | 'help';

/** None of these can discard a game. */
const KEYS: Partial<Record<string, Shortcut>> = {
  u: 'undo',
  z: 'undo',
  h: 'hint',
  s: 'sound',
  '?': 'help',
};

export function shortcutOf(event: KeyboardEvent): Shortcut | undefined {
  const key = event.key.toLowerCase();
  if (event.altKey || event.repeat) return undefined;
  if (event.ctrlKey || event.metaKey) return key === 'z' && !event.shiftKey ? 'undo' : undefined;
  return KEYS[key];
}

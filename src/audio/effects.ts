import { pentatonic, type Note, type Part } from './notes.ts';

export type Effect =
  | 'select'
  | 'match'
  | 'add'
  | 'undo'
  | 'win'
  | 'loss'
  | 'chain'
  | 'row'
  | 'kindGone'
  | 'bonus'
  | 'right'
  | 'miss'
  | 'chapter'
  | 'finale'
  | 'best'
  | 'rank';

/** Steps of the pentatonic scale, `gap` seconds apart. The last is held twice as long. */
function run(steps: number[], gap: number, velocity: number, part: Part = 'effect'): Note[] {
  return steps.map((step, index) => ({
    part,
    degree: pentatonic(step),
    seconds: index === steps.length - 1 ? gap * 2 : gap,
    velocity,
    delay: index * gap,
  }));
}

function chord(steps: number[], seconds: number, velocity: number, part: Part): Note[] {
  return steps.map((step) => ({ part, degree: pentatonic(step), seconds, velocity }));
}

function after(seconds: number, ...phrases: Note[][]): Note[] {
  return phrases.flat().map((note) => ({ ...note, delay: (note.delay ?? 0) + seconds }));
}

/** Those that come with a match wait for it to sound, and have another voice. */
const EFFECTS: Record<Effect, (progress: number) => Note[]> = {
  select: () => run([5], 0.015, 0.4),
  match: (progress) =>
    run(
      [3, 5].map((step) => step + Math.round(progress * 8)),
      0.07,
      0.8,
    ),
  // A plucked note and its octave, a step higher for each link.
  chain: (progress) =>
    after(
      0.16,
      chord(
        [2, -3].map((step) => step + Math.round(Math.min(progress, 1) * 14)),
        0.28,
        0.7,
        'harp',
      ),
    ),
  add: () => run([0, 1, 2, 3], 0.05, 0.55),
  undo: () => run([4, 2], 0.07, 0.55),
  win: () => run([5, 7, 8, 10, 12, 13], 0.11, 0.85),
  loss: () => run([4, 2, -1], 0.22, 0.7),
  // A sweep of the harp.
  row: () => after(0.14, run([3, 4, 5, 6, 7, 8, 9, 10], 0.035, 0.8, 'harp')),
  // One bell.
  kindGone: () => after(0.3, chord([8, 13], 0.45, 0.45, 'melody')),
  // A counter that ticks upwards, and rings.
  bonus: () => [
    ...run([5, 5, 6, 6, 7, 7, 8, 8, 9, 9], 0.08, 0.4),
    ...after(0.85, chord([10, 13], 0.25, 0.5, 'melody')),
  ],
  // A nod: up the chord, to the key note.
  right: () => after(0.18, run([7, 8, 10], 0.11, 0.6, 'melody')),
  // A low murmur that does not come to rest.
  miss: () => after(0.18, run([2, 1], 0.16, 0.45, 'melody')),
  // A cadence of three chords.
  chapter: () => [
    ...chord([1, 3, 6], 0.25, 0.5, 'melody'),
    ...after(0.3, chord([3, 6, 8], 0.25, 0.5, 'melody')),
    ...after(0.6, chord([5, 7, 10], 0.7, 0.5, 'melody'), chord([-5], 0.7, 0.7, 'bass')),
  ],
  // Two octaves of harp, a tune, and the full chord.
  finale: () => [
    ...run([0, 2, 3, 5, 7, 8, 10], 0.08, 0.9, 'harp'),
    ...after(0.6, run([9, 8, 7, 8], 0.18, 0.7, 'melody'), chord([-7], 0.7, 0.7, 'bass')),
    ...after(1.4, chord([5, 7, 8, 10], 0.7, 0.45, 'melody'), chord([-5], 0.7, 0.8, 'bass')),
  ],
  // A small fanfare.
  best: () => [
    ...run([8, 8, 8], 0.11, 0.65, 'melody'),
    ...after(0.36, chord([10, 12], 0.6, 0.55, 'melody')),
  ],
  // Three slow stairs, with a sparkle at the top.
  rank: () => [
    ...run([0, 3, 5], 0.26, 0.8, 'melody'),
    ...after(0.78, run([10, 13, 12, 15], 0.07, 0.7, 'harp')),
  ],
};

export const EFFECT_NAMES = Object.keys(EFFECTS) as Effect[];

/** Effects are in the music's key. `progress` runs from 0 on a full board to 1 on an empty one, or likewise up a chain. */
export function notesOf(effect: Effect, progress: number): Note[] {
  return EFFECTS[effect](progress);
}

import type { LessonId } from '../../game/lessons.ts';
import type { ModeId } from '../modes/modes.ts';

/** What can stand over the game, or in its place. */
export type Screen =
  | { readonly name: 'welcome' | 'help' | 'review' | 'home' | 'settings' | 'statistics' | 'learn' }
  | { readonly name: 'paste' | 'install' }
  /** Both results of a challenge, where the player's own is from an earlier time. */
  | { readonly name: 'challenge' }
  | { readonly name: 'lesson'; readonly lesson: LessonId }
  /** `lastMoveAt` is set if it opened by itself, straight after a move. */
  | { readonly name: 'ending'; readonly lastMoveAt?: number }
  /** A mode's levels or calendar. `month` is a date in the month to open at. */
  | { readonly name: 'puzzles'; readonly mode: ModeId; readonly month?: string }
  /** The modes behind one of home's ways in. */
  | { readonly name: 'group'; readonly group: 'puzzles' | 'lines' }
  | { readonly name: 'modeStatistics'; readonly mode: ModeId }
  | { readonly name: 'import'; readonly file: Blob };

export type ScreenName = Screen['name'];

import { byId } from '../../../game/by-id.ts';
import { retry } from '../../../game/game.ts';
import { canUndoInPuzzle, puzzleStanding, repeated } from '../../../game/help.ts';
import { recordMissedPuzzle } from '../../player/recording.ts';
import type { Sequence } from '../sequence.ts';
import { single } from './single.ts';

/** Ladder: each puzzle is solved or missed once and for all, and moves the player's rating. */
export const rated: Sequence = {
  ...single,
  name: 'rated',
  isCoached: true,
  load: ({ records }) => records.attempts.load(),
  next: (_game, { deal }) => deal(),
  restart: (game, { deal }) => (game.outcome === 'won' ? deal() : retry(game)),
  canUndo: canUndoInPuzzle,
  standing: puzzleStanding,

  markIfKnown(game, { records }) {
    const wasAttempted = records.attempts.knownAround(game.id)?.has(game.id);
    return wasAttempted && puzzleStanding(game) === 'playing' ? repeated(game) : game;
  },

  record(game, context, findings) {
    const { records, now } = context;
    const standing = puzzleStanding(game);
    if (standing === 'playing' || game.isRepeat) return;
    // The rating follows the order of `at`, so this must come last even if the clock has gone back.
    let at = now();
    for (const earlier of records.attempts.held.values()) at = Math.max(at, earlier.at + 1);
    records.attempts.add(byId({ id: game.id, ...game.rated!, solved: standing === 'solved', at }));
    recordMissedPuzzle(context, game, findings);
  },
};

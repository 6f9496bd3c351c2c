import { canUndo } from '../../../game/game.ts';
import { LESSONS, type LessonId } from '../../../game/lessons.ts';
import { recordBest, recordLostPosition, recordResult } from '../../player/recording.ts';
import type { Sequence } from '../sequence.ts';

/** One board at a time, and the base of every other sequence. */
export const single: Sequence = {
  name: 'single',
  isCoached: false,
  hasHints: true,
  takesSeed: false,
  load: () => Promise.resolve(),
  first: ({ deal }) => deal(),
  restart(_game, context) {
    return this.first(context);
  },
  canUndo,
  goBack: (_from, to) => to,
  markIfKnown: (game) => game,
  standing: ({ outcome }) => outcome,
  score: ({ position }) => position.score,
  record(game, context, findings) {
    // A score that counts what a win cost only stands once the game is won.
    if (!game.rules.par || game.outcome === 'won') recordBest(context, game.position.score);
    recordResult(context, game, findings);
    recordLostPosition(context, game, findings);
  },
};

/** Which level comes next is for the mode's series to say. */
export const levels: Sequence = { ...single, name: 'levels' };

/** A board from a link sets no score or statistic, but there is as much to learn from losing it. */
export const linked: Sequence = {
  ...single,
  name: 'linked',
  record: (game, context, findings) => recordLostPosition(context, game, findings),
};

export function lessonSequence(lesson: LessonId): Sequence {
  return {
    ...single,
    isCoached: !!LESSONS[lesson].canBeLost,
    standing: ({ outcome }) => (outcome === 'won' ? 'solved' : 'playing'),
    record({ outcome }, { records }) {
      if (outcome === 'won') records.lessons.add([lesson]);
    },
  };
}

/** Runs: boards that follow one another from a seed, under one score. */
import { byId } from '../../../game/by-id.ts';
import { retry, type Run } from '../../../game/game.ts';
import { canUndoInPuzzle, puzzleStanding } from '../../../game/help.ts';
import {
  isRunHelped,
  isRunOver,
  isSamePlay,
  newSeed,
  ranked,
  resultOfRun,
  retried,
  runAfter,
  type RunResult,
} from '../../../game/run.ts';
import { recordBest, recordMissedPuzzle, recordResult } from '../../player/recording.ts';
import { hasEnding, type Context, type Sequence } from '../sequence.ts';
import { single } from './single.ts';

/** Boards that the player has met before count with help. */
function newRun({ place, progress, random, now }: Context): Run {
  const seed = place.kind === 'seed' ? place.seed : newSeed(random);
  const earlier = progress.runsOn(place.mode, seed);
  // Each play of a seed is told from the others by when it began, whatever the clock does.
  const began = Math.max(now(), ...earlier.map((each) => each.began + 1));
  return {
    seed,
    began,
    bestBefore: progress.bestAt(place),
    helped: earlier.length > 0 || undefined,
  };
}

const run: Sequence = {
  ...single,
  takesSeed: true,
  load: ({ records }) => records.runs.load(),
  next: (game, { deal }) => deal({ run: runAfter(game), after: game }),

  /** A copy from a backup or another tab may be from before a loss that has since been recorded. */
  markIfKnown(game, context) {
    const { place, progress } = context;
    const isPassed = (result: RunResult): boolean =>
      result.isOver && isSamePlay(result, game.run!) && result.score >= this.score(game);
    const isKnown = !isRunOver(game) && progress.runsOn(place.mode, game.run!.seed).some(isPassed);
    return isKnown ? this.markIfKnown(retried(game), context) : game;
  },

  record(game, context) {
    if (game.moves.length + game.carried.boards === 0 && !game.assisted) return;
    const score = this.score(game);
    recordBest(context, score);
    context.records.runs.add(byId(resultOfRun(context.place.mode, game, score, context.now())));
  },

  challengeScore(game) {
    const hasResult = hasEnding(this.standing(game)) && !game.run!.isCarriedOver;
    return hasResult ? { value: this.score(game), helped: isRunHelped(game) } : undefined;
  },

  recordedScore({ run }, { place, progress }) {
    const results = progress.runsOn(place.mode, run!.seed);
    const [best] = ranked(results).filter((result) => result.isOver || !isSamePlay(result, run!));
    return best && { value: best.score, helped: best.helped };
  },
};

/** Lines: a cleared board leads to a harder one, and a lost one ends the run. */
export const stages: Sequence = {
  ...run,
  name: 'stages',
  first: (context) => context.deal({ run: newRun(context) }),
  goBack: (from, to) => (from.outcome === 'playing' ? to : retried(to)),
  record(game, context, findings) {
    run.record.call(this, game, context);
    recordResult(context, game, findings);
  },
};

/** Survival: each puzzle is solved or costs a life. The score is the number solved. */
export const lives: Sequence = {
  ...run,
  name: 'lives',
  isCoached: true,
  hasHints: false,
  first: (context) => context.deal({ run: { ...newRun(context), misses: [] } }),
  restart(game, context) {
    if (isRunOver(game)) return this.first(context);
    return game.outcome === 'won' ? this.next!(game, context) : retry(game);
  },
  canUndo: canUndoInPuzzle,
  standing: (game) => (isRunOver(game) ? 'over' : puzzleStanding(game)),
  score: (game) =>
    Math.max(0, game.carried.boards - game.run!.misses!.length) +
    Number(puzzleStanding(game) === 'solved'),
  record(game, context, findings) {
    run.record.call(this, game, context);
    recordMissedPuzzle(context, game, findings);
  },
};

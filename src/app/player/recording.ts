/** The ways in which a sequence writes down what play has come to. */
import { byId } from '../../game/by-id.ts';
import { chainsByStretch, hasChains, longestChain } from '../../game/chain.ts';
import { backTo, isComeback, type Game } from '../../game/game.ts';
import { puzzleStanding, triesThatCount } from '../../game/help.ts';
import { numbersOn } from '../../rules/board.ts';
import { classic } from '../../rules/classic.ts';
import { makeNotation } from '../../rules/notation.ts';
import type { Context } from '../modes/sequence.ts';
import type { Findings } from '../play/debrief.ts';
import { bestKey, slotOf } from '../routing/place.ts';

export function recordBest({ place, records }: Context, score: number): void {
  records.best.add({ [bestKey(place)]: score });
}

/** For a board that has ended. */
export function recordResult(
  { place, records, now }: Context,
  game: Game,
  findings?: Findings,
): void {
  if (game.outcome === 'playing') return;
  const { score, adds, board } = game.position;
  const [at, tries, measures] = [now(), triesThatCount(game), findings?.measures];
  const ofDay =
    game.outcome === 'won'
      ? {
          clear: {
            at,
            tries,
            score,
            adds,
            chains: hasChains(game) ? chainsByStretch(game) : undefined,
          },
        }
      : { score, try: tries.length + 1 };
  records.results.add(
    byId({
      id: game.id,
      mode: place.mode,
      at,
      left: numbersOn(board).length,
      assisted: game.assisted,
      comeback: isComeback(game) || undefined,
      chain: game.outcome === 'won' ? longestChain(game) : undefined,
      measures: measures && { ...measures, escape: undefined },
      ...(place.kind === 'date' && ofDay),
    }),
  );
}

/** The last winnable position of a lost game becomes one of the player's own. */
export function recordLostPosition(context: Context, game: Game, findings?: Findings): void {
  const lastWinnable = findings?.judgement?.lastWinnable;
  const isOwnLoss = game.outcome === 'lost' && game.comebackAt === undefined;
  if (isOwnLoss && lastWinnable !== undefined)
    keepPosition(context, backTo(game, lastWinnable), findings);
}

/** So does the start of a puzzle that was missed. */
export function recordMissedPuzzle(context: Context, game: Game, findings?: Findings): void {
  if (puzzleStanding(game) === 'missed') keepPosition(context, backTo(game, 0), findings);
}

/** It waits for no read, so the journal has it even while storage hangs. */
function keepPosition(
  { place, records, now }: Context,
  { rules, position, id }: Game,
  findings?: Findings,
): void {
  if (rules !== classic) return;
  const board = makeNotation(classic, position.board);
  const known = records.puzzles.held.find((each) => each.board === board);
  const at = Math.max(now(), known ? known.playedAt + 1 : 0);
  const from = { slot: slotOf(place), id };

  records.puzzles.add([
    {
      board,
      lostAt: at,
      playedAt: at,
      solved: false,
      from,
      idea: findings?.judgement?.loss?.link?.idea,
    },
  ]);
}

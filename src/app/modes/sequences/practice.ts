import type { Game } from '../../../game/game.ts';
import { helped } from '../../../game/help.ts';
import { withHelpOn } from '../../../game/save.ts';
import { makeNotation } from '../../../rules/notation.ts';
import type { Context, Sequence } from '../sequence.ts';
import { single } from './single.ts';

/** A position to practise. If it is one of the player's own, it is due until it is won with no help. */
export const practice: Sequence = {
  ...single,
  name: 'practice',
  isCoached: true,
  load: ({ records }) => records.puzzles.load(),
  // Help here lasts through a win, until the next visit.
  restart: (game, { deal }) => practice.goBack(game, deal()),
  goBack: (from, to) => (from.assisted ? helped(to) : to),
  record(game, context) {
    if (game.assisted || game.outcome === 'won') void recordPractice(game, context);
  },
};

async function recordPractice(game: Game, { records, saves, now }: Context): Promise<void> {
  const board = makeNotation(game.rules, game.start);
  const puzzle = (await records.puzzles.whenKnown()).find((each) => each.board === board);
  if (!puzzle) return;
  const playedAt = Math.max(now(), puzzle.playedAt + 1);
  records.puzzles.add([{ ...puzzle, playedAt, solved: !game.assisted }]);
  const { from } = puzzle;
  if (from && game.assisted) await saves.change(from.slot, (save) => withHelpOn(save, from.id));
}

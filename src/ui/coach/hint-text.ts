import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import type { Board } from '../../rules/board.ts';
import type { Hint } from '../../solver/answers.ts';
import { whereIs } from '../game/describe.ts';

/** The verdict on a board that is not lost, and why its move was marked. */
export function describeHint(hint: Hint, board: Board): string {
  return sentences(t.coach.verdicts[hint.verdict], reasonFor(hint, board));
}

function reasonFor({ verdict, move, why }: Hint, board: Board): string {
  const words = t.reasons;
  if (!why && move === 'add') return words.add;
  if (!why) return verdict === 'winnable' ? words.pair : words.merelyLegal;
  switch (why.kind) {
    case 'onlyWinner':
      return why.of > 1 ? words.onlyWinner(why.of) : words.onlyMove;
    case 'keepsOpen':
      return words.keepsOpen(why.pairs);
    case 'forced':
      return words.forced(...whereIs(board, why.cell));
    case 'oddFamily':
      return words.oddFamily(t.family(why.families[0]));
    case 'fewestFound':
      return sentences(move === 'add' && words.add, words.fewestFound(why.left));
    default:
      return words[why.kind];
  }
}

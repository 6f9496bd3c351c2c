/** What a loss's ending says of it. */
import { wasNeverWinnable, type Findings } from '../../../app/play/debrief.ts';
import type { Table } from '../../../app/table.ts';
import type { Game } from '../../../game/game.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { numbersOn } from '../../../rules/board.ts';
import type { Move } from '../../../rules/rule-set.ts';
import { describeAddRefusal } from '../../game/describe.ts';
import { cellsOf } from '../../game/marks.ts';

function describeTurn(
  { judgement: { lastWinnable, loss } = { verdict: 'unknown' }, saving }: Findings,
  { moves }: Game,
): string {
  if (lastWinnable === undefined) return '';
  const invitation = sentences(loss && t.ending.lostAt(lastWinnable + 1), t.debrief.invitation);
  if (!saving) return invitation;
  const { index, move, board } = saving;
  const digitsOf = (each: Move): string =>
    String(
      cellsOf(each)
        .map((cell) => board.cells[cell])
        .sort(),
    );
  // Words alone cannot tell two pairs of the same digits apart.
  if (moves[index] && digitsOf(move) === digitsOf(moves[index])) return invitation;
  if (move === 'add') return t.runs.savingAdd(index + 1);
  return t.runs.savingPair(index + 1, board.cells[move[0]], board.cells[move[1]]);
}

export function describeLoss({ play: { game }, debrief: { findings = {} } }: Table): string {
  return sentences(
    t.ending.stuck(numbersOn(game.position.board).length),
    describeAddRefusal(game),
    wasNeverWinnable(findings) && t.ending.neverWinnable,
    describeTurn(findings, game),
  );
}

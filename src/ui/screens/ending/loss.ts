/** What a loss's ending says of it. */
import { wasNeverWinnable, type Findings } from '../../../app/coach/debrief.ts';
import type { Table } from '../../../app/table.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { numbersOn } from '../../../rules/board.ts';
import { describeAddRefusal } from '../../play/describe.ts';

function describeTurn({
  judgement: { lastWinnable, loss } = { verdict: 'unknown' },
  saving,
}: Findings): string {
  if (lastWinnable === undefined) return '';
  if (!saving) return sentences(loss && t.ending.lostAt(lastWinnable + 1), t.debrief.invitation);
  const { index, move, board } = saving;
  if (move === 'add') return t.runs.savingAdd(index + 1);
  return t.runs.savingPair(index + 1, board.cells[move[0]], board.cells[move[1]]);
}

export function describeLoss({ play: { game }, debrief: { findings = {} } }: Table): string {
  return sentences(
    t.ending.stuck(numbersOn(game.position.board).length),
    describeAddRefusal(game),
    wasNeverWinnable(findings) && t.ending.neverWinnable,
    describeTurn(findings),
  );
}

/** How each mode deals. Those with a file of boards fetch it first. */
import { choosePuzzle, loadBank, survivalPuzzle } from '../../deals/bank.ts';
import { randomBoard, winnableDeal } from '../../deals/classic.ts';
import { dailyBoard } from '../../deals/daily.ts';
import { dailyLinesBoard, dealStage } from '../../deals/stages.ts';
import { FIRST_RATING } from '../../game/rating.ts';
import { classic } from '../../rules/classic.ts';
import { parseBoard } from '../../rules/notation.ts';
import { paper, PAPER_START } from '../../rules/paper.ts';
import { ten } from '../../rules/ten.ts';
import type { Dealer } from './mode.ts';

export const dealClassic: Dealer = ({ random, pureRandom }) => ({
  board: pureRandom ? randomBoard(random) : winnableDeal(random).board,
});

export const dealDaily: Dealer = ({ puzzle }) => ({ board: dailyBoard(puzzle!) });

/** As a first stage, so that unused Adds earn their bonus. */
export const dealDailyLines: Dealer = ({ puzzle }) => ({
  board: dailyLinesBoard(puzzle!),
  stage: 1,
});

export const dealLines: Dealer = ({ run }) => {
  const stage = run!.index + 1;
  const { board, spentAdds } = dealStage(run!.seed, stage);
  return { board, spentAdds, stage };
};

export const dealPaper: Dealer = () => ({ board: parseBoard(paper, PAPER_START) });

export async function loadEndgames(): Promise<Dealer> {
  const { default: boards } = await import('../../deals/levels/endgames.json');
  return ({ puzzle }) => ({ board: parseBoard(classic, boards[Number(puzzle) - 1]) });
}

export async function loadTen(): Promise<Dealer> {
  const { default: boards } = await import('../../deals/levels/ten.json');
  return ({ puzzle }) => ({ board: parseBoard(ten, boards[Number(puzzle) - 1]) });
}

export async function loadLadder(): Promise<Dealer> {
  const bank = await loadBank();
  return ({ progress: { ladder }, random }) => {
    const aim = ladder?.rating ?? FIRST_RATING.value;
    const { id, rating, board } = choosePuzzle(bank, aim, ladder?.seen ?? new Map(), random);
    return { board: parseBoard(classic, board), rated: { puzzle: id, rating } };
  };
}

export async function loadSurvival(): Promise<Dealer> {
  const bank = await loadBank();
  return ({ run }) => ({
    board: parseBoard(classic, survivalPuzzle(bank, run!.seed, run!.index).board),
  });
}

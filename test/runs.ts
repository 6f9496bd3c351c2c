/** Ways to play Lines stages, Classic deals, and the puzzles of Ladder and Survival. */
import { logOf } from '../src/game/game.ts';
import { canAdd, outcomeOf } from '../src/rules/moves.ts';
import { pickOne } from '../src/rules/random.ts';
import { seededRandom } from '../src/rules/seeded-random.ts';
import { copyNumbers, crossOut } from '../src/rules/sheet.ts';
import { findWinByPlaying } from '../src/deals/classic.ts';
import { sheetPairs } from '../src/deals/sheet-pairs.ts';
import { adviser } from './memory-world.ts';

/** Moves that take a Lines game to this outcome, found by random play. */
export function lineTo(outcome, { rules, position: start }) {
  const random = seededRandom(outcome);
  for (let tries = 0; tries < 1000; tries++) {
    const line = [];
    let position = start;
    for (
      let pairs;
      (pairs = sheetPairs(rules, position.board)).length || canAdd(rules, position);
    ) {
      const move = pairs.length > 0 ? pickOne(random, pairs) : 'add';
      position = move === 'add' ? copyNumbers(position) : crossOut(position, move).position;
      line.push(move);
    }
    if (outcomeOf(rules, position) === outcome) return line;
  }
  throw new Error(`The board could not be ${outcome}`);
}

export const clearStage = ({ play }) => lineTo('won', play.game).forEach((move) => play.move(move));
export const loseStage = ({ play }) => lineTo('lost', play.game).forEach((move) => play.move(move));

/** Clears so many stages, and loses the next. */
export function playRun(app, stages) {
  for (let stage = 0; stage < stages; stage++) {
    clearStage(app);
    app.play.playOn();
  }
  loseStage(app);
}

/** Plays well up to a choice that matters, and then chooses wrongly. The coach has yet to answer. */
export function blunder({ play }) {
  for (;;) {
    const { winning, losing } = adviser.choices(logOf(play.game));
    play.move(losing[0] ?? winning[0]);
    if (losing.length > 0) return;
  }
}

/** One winning move, which the app does not know to be the solver's. */
export const playWell = ({ play }) => play.move(adviser.hint(logOf(play.game)).move);

/** Quicker than asking the solver for each of a full deal's moves. */
export const winDeal = ({ play }) =>
  findWinByPlaying(play.game.start, seededRandom('win')).forEach((move) => play.move(move));

/** Ways to play Lines stages, and the puzzles of Ladder and Survival. */
import { logOf, play as step } from '../src/game/game.ts';
import { legalPairs } from '../src/rules/legal-pairs.ts';
import { pickOne } from '../src/rules/random.ts';
import { seededRandom } from '../src/rules/seeded-random.ts';
import { adviser } from './memory-world.ts';

/** Moves that take a Lines game to this outcome, found by random play. */
export function lineTo(outcome, from) {
  const random = seededRandom(outcome);
  for (let tries = 0; tries < 1000; tries++) {
    let game = from;
    while (game.outcome === 'playing') {
      const pairs = legalPairs(game.rules, game.position.board);
      game = step(game, pairs.length > 0 ? pickOne(random, pairs) : 'add').game;
    }
    if (game.outcome === outcome) return game.moves.slice(from.moves.length);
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

/** Ways to play the game that an app has open. */
import { logOf } from '../src/game/game.ts';
import { oddFamilies } from '../src/rules/families.ts';
import { legalPairs } from '../src/rules/legal-pairs.ts';
import { adviser } from './memory-world.ts';

export const playAll = (app, ...moves) => moves.forEach((move) => app.play.move(move));

function playTo(outcome, { play }, choose) {
  while (play.game.outcome === 'playing') play.move(choose(play.game));
  if (play.game.outcome !== outcome) throw new Error(`The game was not ${outcome}`);
}

const lastPair = ({ rules, position }) => legalPairs(rules, position.board).at(-1);

export const playAny = ({ play }) => play.move(lastPair(play.game) ?? 'add');

/** Takes the last pair each time, which loses the Dailies that the tests use. */
export const loseGame = (app) => playTo('lost', app, lastPair);

/** The app does not know that the solver chose the moves, so they are not help. */
export const winGame = (app) => playTo('won', app, (game) => adviser.hint(logOf(game)).move);

/** Restarts Classic until it has a deal that no play can win. */
export function dealOdd({ play, profile }) {
  profile.change({ pureRandom: true });
  do play.restart();
  while (oddFamilies(play.game.start).length === 0);
}

/** Ten's first level, won and lost. */
export const WIN = [
  [0, 3],
  [1, 2],
  [4, 5],
];
export const LOSS = [
  [0, 1],
  [4, 5],
];

/** A small Classic position, with a first move that loses and one that wins. */
export const POSITION = '1000000-5000001-8000004-5703054-3702533';
export const LOSING = [71, 77];
export const WINNING = [69, 76];

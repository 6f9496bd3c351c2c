import { dayOf, type Day } from '../../app/modes/sequences/days.ts';
import type { Play } from '../../app/play/play.ts';
import { rivalryOf } from '../../app/play/rivalry.ts';
import {
  fragmentOf,
  isPuzzle,
  ownPlace,
  rivalAt,
  type BoardPlace,
  type Place,
} from '../../app/routing/place.ts';
import { compareScores, type ChallengeScore } from '../../game/challenge.ts';
import { firstPosition } from '../../game/game.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { numbersOn } from '../../rules/board.ts';
import { COLUMNS, ROWS } from '../../rules/classic.ts';
import { makeNotation } from '../../rules/notation.ts';
import type { Services } from '../contexts.ts';
import { describePlace } from './describe.ts';

const MOST_TRIES_PICTURED = 6;

/** A row of squares for each try, filled as far as it got. It gives away no move. */
function dailyMessage(name: string, { tries, left, assisted, isComeback }: Day): string {
  const lefts = [...tries, left];
  const medal = assisted ? (isComeback ? '💪' : '💡') : '⭐';
  const rows = lefts.slice(-MOST_TRIES_PICTURED).map((each) => {
    const unfilled = Math.ceil(each / ROWS);
    return `${'🟧'.repeat(COLUMNS - unfilled)}${'⬜'.repeat(unfilled)} ${each || medal}`;
  });
  const { dailyWon, dailyWonWithHelp, dailyLost } = t.sharing;
  const won = assisted ? dailyWonWithHelp : dailyWon;
  const verdict = left === 0 ? won(lefts.length) : dailyLost(lefts.length, left);
  return [`${t.title}: ${name}`, ...rows, verdict].join('\n');
}

function describeResult({ game, context, score }: Play): string {
  if (game.run)
    return game.run.misses ? t.runs.solved(score) : t.sharing.stage(game.stage ?? 1, score);
  const day = dayOf(game, context);
  return sentences(day.left === 0 && t.notices.won, t.sharing.score(day.score, day.adds));
}

function challengeMessage(play: Play, score: ChallengeScore): string {
  const { place, mode, game, context } = play;
  const name = place.kind === 'date' ? describePlace(place) : t.modes.names[place.mode];
  if (mode.contest?.by === 'tries') return dailyMessage(name, dayOf(game, context));
  const rival = rivalAt(place);
  const isBehind = !!rival && compareScores(score, rival) === 'behind';
  const dare = sentences(score.helped && t.sharing.helped, !isBehind && t.sharing.dare);
  return [`${t.title}: ${name}`, describeResult(play), dare].filter(Boolean).join('\n');
}

function boardMessage({ place, game, standing }: Play): string {
  const name = describePlace(place);
  if (standing === 'lost') return t.sharing.lost(name, numbersOn(game.position.board).length);
  if (standing !== 'won') return t.sharing.board(name);
  const pairs = game.position.pairs - game.carried.pairs;
  return (game.assisted ? t.sharing.wonWithHelp : t.sharing.won)(name, pairs);
}

function linkedCopyOf({ game, sequence }: Play): BoardPlace {
  const { rules, outcome } = game;
  const { board, adds } = outcome === 'playing' ? game.position : firstPosition(game);
  const notation = makeNotation(rules, board);
  if (sequence.isCoached) return ownPlace(notation);
  const areAddsCounted = rules.add?.limit !== Infinity;
  return { kind: 'link', mode: rules.id, board: notation, adds: areAddsCounted ? adds : 0 };
}

/** A friend's result is never passed on: `score` takes its place. */
function placeToShare(play: Play, score: ChallengeScore | undefined): Place {
  const { place, game } = play;
  if (isPuzzle(place)) return { ...place, rival: score };
  if (game.run && score)
    return { kind: 'seed', mode: place.mode, seed: game.run.seed, rival: score };
  return linkedCopyOf(play);
}

/**
 * Shares the game in play: an ended run or day as a challenge, a level or date by name, any other
 * ended game by its deal, and the rest as they stand. No move is ever included. Gives what the player
 * still needs to be told, if anything.
 */
export async function shareGame(
  play: Play,
  { device }: Pick<Services, 'device'>,
): Promise<string | undefined> {
  const score = play.sequence.challengeScore?.(play.game, play.context) ?? rivalryOf(play)?.mine;
  const url = device.linkTo(fragmentOf(placeToShare(play, score)));
  const message = score ? challengeMessage(play, score) : boardMessage(play);
  const outcome = await device.share(`${message}\n${url}`);
  if (outcome === 'shared') return undefined;
  return outcome === 'copied' ? t.sharing.copied : t.sharing.copyByHand(url);
}

/** On iOS a link opens in Safari, even where the game is installed. Gives what to tell the player. */
export async function copyChallenge({ place }: Play, device: Services['device']): Promise<string> {
  const url = device.linkTo(fragmentOf(place));
  return (await device.copy(url)) ? t.paste.copied : t.sharing.copyByHand(url);
}

import { dayOf, type Day } from '../../app/modes/sequences/days.ts';
import type { Play } from '../../app/play/play.ts';
import { openRivalryOf, scorePassedIn } from '../../app/play/rivalry.ts';
import {
  fragmentOf,
  isPuzzle,
  ownPlace,
  type BoardPlace,
  type Place,
} from '../../app/routing/place.ts';
import type { ChallengeScore, Rival } from '../../game/challenge.ts';
import { firstPosition } from '../../game/game.ts';
import { sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { numbersOn } from '../../rules/board.ts';
import { COLUMNS, ROWS } from '../../rules/classic.ts';
import { makeNotation } from '../../rules/notation.ts';
import type { Services } from '../contexts.ts';
import { describePlace, describeScore } from './describe.ts';

const MOST_TRIES_PICTURED = 6;

/** A square's colour, by the least chain that earns it. One with no chain on record is orange. */
const SQUARES = [
  [11, '🟪'],
  [7, '🟥'],
  [4, '🟨'],
  [2, '🟩'],
  [1, '🟦'],
  [0, '🟧'],
] as const;

/** A row of squares for each try, filled as far as it got, and the last coloured by its chains. */
function dailyMessage(
  name: string,
  { tries, left, assisted, isComeback, chains = [] }: Day,
): string {
  const lefts = [...tries, left];
  const medal = assisted ? (isComeback ? '💪' : '💡') : '⭐';
  const rows = lefts.slice(-MOST_TRIES_PICTURED).map((each, row, { length }) => {
    const chainAt = (index: number): number => (row === length - 1 && chains[index]) || 0;
    const squares = Array.from({ length: COLUMNS }, (_, index) =>
      index < COLUMNS - Math.ceil(each / ROWS)
        ? SQUARES.find(([least]) => chainAt(index) >= least)![1]
        : '⬜',
    );
    return `${squares.join('')} ${each || medal}`;
  });
  const longest = left === 0 && chains.length > 0 && t.sentence(t.chain.of(Math.max(...chains)));
  const { dailyWon, dailyWonWithHelp, dailyLost } = t.sharing;
  const won = assisted ? dailyWonWithHelp : dailyWon;
  const verdict = left === 0 ? won(lefts.length) : dailyLost(lefts.length, left);
  return [`${t.title}: ${name}`, ...rows, sentences(verdict, longest)].join('\n');
}

function describeResult({ game, context, score }: Play): string {
  if (game.run)
    return game.run.misses ? t.runs.solved(score) : t.sharing.stage(game.stage ?? 1, score);
  const day = dayOf(game, context);
  return sentences(day.left === 0 && t.notices.won, t.sharing.score(day.score, day.adds));
}

/** A reply gives both results, and may be of an earlier play than the one on the board. */
function challengeMessage(play: Play, score: ChallengeScore, answers?: ChallengeScore): string {
  const { place, mode, game, context } = play;
  const name = place.kind === 'date' ? describePlace(place) : t.modes.names[place.mode];
  const reply = answers && t.sharing.reply(describeScore(score), describeScore(answers));
  const dare = sentences(score.helped && t.sharing.helped, t.sharing.dare);
  const hasSquares = mode.contest?.by === 'tries' && play.sequence.challengeScore?.(game, context);
  const lines = hasSquares
    ? [dailyMessage(name, dayOf(game, context)), reply]
    : [`${t.title}: ${name}`, ...(reply ? [reply] : [describeResult(play), dare])];
  return lines.filter(Boolean).join('\n');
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

function placeToShare(play: Play, rival: Rival | undefined): Place {
  const { place, game } = play;
  if (isPuzzle(place)) return { ...place, rival };
  if (game.run && rival) return { kind: 'seed', mode: place.mode, seed: game.run.seed, rival };
  return linkedCopyOf(play);
}

/**
 * Shares the game in play: an ended run or day as a challenge, a level or date by name, any other
 * ended game by its deal, and the rest as they stand. No move is ever included. Gives what the player
 * still needs to be told, if anything.
 */
export async function shareGame({
  app,
  device,
}: Pick<Services, 'app' | 'device'>): Promise<string | undefined> {
  const {
    play,
    parts: { profile, friends },
  } = app;
  const both = openRivalryOf(play);
  const score = both?.mine ?? play.sequence.challengeScore?.(play.game, play.context);
  const answers = both?.rival.score ?? scorePassedIn(play);
  const { name = '' } = profile.settings;
  const url = device.linkTo(fragmentOf(placeToShare(play, score && { score, name, answers })));
  const message = score ? challengeMessage(play, score, answers) : boardMessage(play);
  const outcome = await device.share(`${message}\n${url}`);
  if (outcome === 'cancelled') return undefined;
  // The name is asked for only until the first challenge has gone.
  if (score && profile.settings.name === undefined) profile.change({ name: '' });
  if (score && outcome !== 'unavailable' && (answers || !play.hasNextBoard))
    friends.noteSent(play.place, score);
  if (outcome === 'shared') return undefined;
  return outcome === 'copied' ? t.sharing.copied : t.sharing.copyByHand(url);
}

/** On iOS a link opens in Safari, even where the game is installed. Gives what to tell the player. */
export async function copyChallenge({ place }: Play, device: Services['device']): Promise<string> {
  const url = device.linkTo(fragmentOf(place));
  return (await device.copy(url)) ? t.paste.copied : t.sharing.copyByHand(url);
}

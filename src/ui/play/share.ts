import { dayOf, type Day } from '../../app/day.ts';
import { fragmentOf, isPuzzle, type BoardPlace } from '../../app/place.ts';
import type { Play } from '../../app/play.ts';
import { firstPosition } from '../../game/game.ts';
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

function messageFor(play: Play, progress: Services['progress']): string {
  const { place, game } = play;
  const name = describePlace(place);
  const day = place.kind === 'date' && dayOf(play, progress);
  if (day && (day.left === 0 || game.outcome === 'lost')) return dailyMessage(name, day);
  if (game.outcome === 'playing') return t.sharing.board(name);
  if (game.outcome === 'lost') return t.sharing.lost(name, numbersOn(game.position.board).length);
  const pairs = game.position.pairs - game.carried.pairs;
  return (game.assisted ? t.sharing.wonWithHelp : t.sharing.won)(name, pairs);
}

function linkedCopyOf({ place, game }: Play): BoardPlace {
  const { rules, outcome } = game;
  const { board, adds } = outcome === 'playing' ? game.position : firstPosition(game);
  const areAddsCounted = rules.add?.limit !== Infinity;
  return {
    kind: 'link',
    mode: place.mode,
    board: makeNotation(rules, board),
    adds: areAddsCounted ? adds : 0,
  };
}

/**
 * Shares the game in play: a level or date by name, an ended game by its deal, and any other as it
 * stands. No move is ever included. Gives what the player still needs to be told, if anything.
 */
export async function shareGame(
  play: Play,
  { device, progress }: Pick<Services, 'device' | 'progress'>,
): Promise<string | undefined> {
  const url = device.linkTo(fragmentOf(isPuzzle(play.place) ? play.place : linkedCopyOf(play)));
  const outcome = await device.share(messageFor(play, progress), url);
  if (outcome === 'shared') return undefined;
  return outcome === 'copied' ? t.sharing.copied : t.sharing.copyByHand(url);
}

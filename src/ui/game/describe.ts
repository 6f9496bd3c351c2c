/** Puts what happens in a game into words. */
import { digitsGoneBy } from '../../app/play/occasions.ts';
import type { BoardEvent, MoveEvent } from '../../app/play/play-event.ts';
import type { Play } from '../../app/play/play.ts';
import type { Place } from '../../app/routing/place.ts';
import type { ChallengeScore } from '../../game/challenge.ts';
import { movesShownAt, type Game } from '../../game/game.ts';
import { formatDate, formatNumber, sentences } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { columnOf, numbersOn, rowOf, type Board } from '../../rules/board.ts';
import type { Move } from '../../rules/rule-set.ts';
import type { Explanation } from '../../solver/reasons.ts';

export function whereIs(board: Board, cell: number): [value: number, row: number, column: number] {
  return [board.cells[cell], rowOf(board, cell) + 1, columnOf(board, cell) + 1];
}

/** What sets a game apart within its mode, if anything does. */
export function describePuzzle(place: Place): string {
  switch (place.kind) {
    case 'mode':
      return '';
    case 'level':
      return t.places.level(+place.puzzle);
    case 'date':
      return formatDate(place.puzzle, 'short');
    case 'seed':
      return t.places.sharedRun;
    case 'link':
      return t.places.shared;
    case 'own':
      return place.drill
        ? `${t.ideas.names[place.drill.idea]} · ${place.drill.boards.indexOf(place.board) + 1}/${place.drill.boards.length}`
        : t.places.own;
    case 'lesson':
      return t.lessons[place.lesson][0];
  }
}

export function describePlace(place: Place): string {
  const mode = t.modes.names[place.mode];
  return place.kind === 'mode' ? mode : t.places.within(mode, describePuzzle(place));
}

/** The result itself, and then whatever goes in small print beside it. */
export function scoreInParts({ value, tries, helped, chain, left }: ChallengeScore): string[] {
  const cleared = tries && value === 0 && t.challenge.clearedOnTry(tries);
  return [
    cleared || (tries ? t.left(value) : formatNumber(value)),
    chain && t.chain.of(chain),
    left !== undefined && (left > 0 ? t.left(left) : t.challenge.cleared),
    helped && t.withHelp,
  ].filter((part) => typeof part === 'string');
}

export function describeScore(score: ChallengeScore): string {
  const [result, ...details] = scoreInParts(score);
  return details.length > 0 ? `${result} (${details.join(' · ')})` : result;
}

/** For a friend's name within a sentence, which may run the other way. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

/** Moves are counted as the stats row counts them, so an Add goes by the pair before it. */
export function describeLoss(game: Game, { index, better, link }: Explanation): string {
  if (!better) return t.ending.neverWinnable;
  const before = movesShownAt(game, index);
  const move =
    game.moves[index] === 'add' ? t.ending.addLostAt(before) : t.ending.lostAt(before + 1);
  return sentences(link && t.sentence(t.ideas.names[link.idea]), move);
}

export function describePair(board: Board, move: Move): string {
  if (move === 'add') return '';
  const [first, second] = move.map((cell) => t.board.cell(...whereIs(board, cell)));
  return t.announce.pair(first, second);
}

/** Why Add is refused, if this game has an Add and it is. */
export function describeAddRefusal({ rules: { add }, position }: Game): string | undefined {
  const refusal = add?.refusal(position);
  if (!add || !refusal) return undefined;
  return refusal === 'boardFull' ? t.notices.boardFull(add.maxCells) : t.notices[refusal];
}

export function describeSelection({ game, selected }: Play): string {
  if (selected === undefined) return t.announce.deselected;
  return t.announce.selected(...whereIs(game.position.board, selected));
}

export function describeEvent(event: BoardEvent, { game, place, mode, score }: Play): string {
  const left = numbersOn(game.position.board).length;
  const gone = event.type === 'move' && mode.showsGone ? digitsGoneBy(event) : [];
  return sentences(
    whatHappened(event, place),
    event.type === 'move' && describeEarnings(event),
    event.type === 'move' && (event.chain ?? 0) > 1 && t.sentence(t.chain.of(event.chain!)),
    ...gone.map(t.announce.gone),
    game.rated ? t.sentence(t.left(left)) : t.announce.standing(score, left),
  );
}

function describeEarnings({ before, step }: MoveEvent): string | undefined {
  const { earned, closedRows = [], position } = step;
  const rows = closedRows.length > 0 && t.announce.rows(closedRows.length);
  return earned && sentences(rows, t.announce.points(position.score - before.score));
}

function whatHappened(event: BoardEvent, place: Place): string {
  if (event.type === 'undo' || event.type === 'rewind') return t.announce.undone;
  if (event.type !== 'move') return t.sentence(describePlace(place));
  const { move, before } = event;
  if (move === 'add') return t.announce.added(numbersOn(before.board).length);
  return t.announce.matched(before.board.cells[move[0]], before.board.cells[move[1]]);
}

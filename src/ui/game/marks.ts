import type { Game } from '../../game/game.ts';
import { pick } from '../../game/selection.ts';
import type { Move } from '../../rules/rule-set.ts';
import type { Marks } from '../board/board-view.ts';

export function cellsOf(move: Move | undefined): readonly number[] {
  return move === 'add' ? [] : (move ?? []);
}

interface Picking {
  readonly game: Pick<Game, 'rules' | 'position'>;
  readonly selected?: number;
}

/**
 * A selection lights all that it has a path to, whatever their values. A finger on a number shows at
 * once what lifting it will select.
 */
export function selectionMarks(play: Picking, pressed?: number): Marks {
  const { rules, position } = play.game;
  const lifted = pressed === undefined ? {} : pick(rules, position.board, play.selected, pressed);
  if (lifted.pair) return { selected: lifted.pair };
  const selected = lifted.selected ?? play.selected;
  if (selected === undefined) return {};
  const paths = rules.paths(position.board, selected);
  return {
    selected: [selected],
    reachable: paths.map(({ to }) => to),
    trail: paths.flatMap(({ via }) => via),
  };
}

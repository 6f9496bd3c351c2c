/** What the main screen shows of each sequence. The ending has a table of its own. */
import type { SequenceName } from '../../app/modes/sequence.ts';
import type { Play } from '../../app/play/play.ts';
import type { Progress } from '../../app/player/progress.ts';
import { PLACING_PUZZLES } from '../../game/ladder.ts';
import { rankOf } from '../../game/rating.ts';
import { isRunHelped } from '../../game/run.ts';
import { t } from '../../i18n/locale.ts';
import { numbersOn } from '../../rules/board.ts';
import type { Choice } from '../parts/buttons.ts';
import {
  hasNewGames,
  newGame,
  nextInSeries,
  nextPosition,
  restart,
  type Sources,
} from './choices.ts';
import { describePuzzle } from './describe.ts';

export type Figure = 'score' | 'moves' | 'best' | 'lives' | 'rating' | 'solved';

interface SequenceView {
  readonly figures: readonly Figure[];
  /** What is said under the mode's name. */
  details(play: Play, progress: Progress): (string | false | undefined)[];
  /** What the player should know before they spend time on this board. */
  caveat?(play: Play): string | false | undefined;
  /** The likeliest thing to want at an ending that no board follows. */
  onward(sources: Sources): Choice;
}

const single: SequenceView = {
  figures: ['score', 'moves', 'best'],
  details: ({ place, game, sequence }) => [
    describePuzzle(place),
    game.rules.falls &&
      !sequence.isCoached &&
      game.outcome !== 'won' &&
      t.left(numbersOn(game.position.board).length),
  ],
  onward: (sources) =>
    isWon(sources) || hasNewGames(sources) ? newGame(sources) : restart(sources),
};

const series: SequenceView = {
  ...single,
  onward: (sources) => (isWon(sources) ? nextInSeries(sources) : restart(sources)),
};

function isWon({ app }: Sources): boolean {
  return app.play.standing === 'won';
}

/** Said until the first move that it applies to. */
function aboutRun({ markedGame: { run, moves, undoFloor, carried }, game }: Play): string | false {
  if (run!.retries) return (moves.length === undoFloor || run !== game.run) && t.runs.goesOn;
  return !!run!.helped && moves.length + carried.boards === 0 && t.runs.knownBoards;
}

const VIEWS: Record<SequenceName, SequenceView> = {
  single,
  linked: single,
  levels: series,
  days: { ...series, caveat: ({ markedGame }) => markedGame.isRepeat && t.ending.forFun },
  practice: {
    ...single,
    onward: (sources) => (isWon(sources) ? nextPosition(sources) : restart(sources)),
  },
  stages: {
    ...single,
    details: ({ game, place }) => {
      const { stage = 1 } = game;
      const worth = stage > 1 ? t.places.worth(stage) : describePuzzle(place);
      return [t.places.stage(stage), isRunHelped(game) ? t.withHelp : worth];
    },
    caveat: aboutRun,
  },
  lives: {
    ...single,
    figures: ['score', 'lives', 'best'],
    details: ({ game, place }) => [
      t.places.puzzle(game.carried.boards + 1),
      isRunHelped(game) ? t.withHelp : describePuzzle(place),
    ],
    caveat: aboutRun,
  },
  rated: {
    ...single,
    figures: ['rating', 'solved'],
    details: ({ standing }, { ladder }) => {
      if (!ladder) return [];
      const number = ladder.played + Number(standing === 'playing');
      return [
        number <= PLACING_PUZZLES ? t.places.puzzle(number) : t.ladder.ranks[rankOf(ladder.rating)],
      ];
    },
    caveat: ({ markedGame }) => markedGame.isRepeat && t.ladder.repeat,
  },
};

export function viewOf({ sequence }: Play): SequenceView {
  return VIEWS[sequence.name];
}

/** The likeliest thing to want once a game has ended. */
export function nextStep(sources: Sources): Choice {
  const { play } = sources.app;
  if (!play.hasNextBoard) return viewOf(play).onward(sources);
  const stage = play.game.stage && play.game.stage + 1;
  const detail = !stage ? undefined : `${t.places.stage(stage)} · ${t.places.worth(stage)}`;
  return { id: 'next', label: t.ending.nextBoard, detail, run: () => play.playOn() };
}

/** What the ending says of each sequence: a caption under its headline, its figures, and one insight. */

import './count-up.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { SequenceName } from '../../../app/modes/sequence.ts';
import { dayOf } from '../../../app/modes/sequences/days.ts';
import { occasionOf } from '../../../app/play/occasions.ts';
import type { Play } from '../../../app/play/play.ts';
import { scorePassedIn } from '../../../app/play/rivalry.ts';
import type { Progress } from '../../../app/player/progress.ts';
import type { Results } from '../../../app/player/results.ts';
import type { BoardPlace, PuzzlePlace } from '../../../app/routing/place.ts';
import { longestChain } from '../../../game/chain.ts';
import { isComeback, lastStep } from '../../../game/game.ts';
import { isRunHelped } from '../../../game/run.ts';
import { CHAPTER_SIZE, chapterOf } from '../../../game/series.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import { numbersOn } from '../../../rules/board.ts';
import { describeAddRefusal, describeLoss } from '../../game/describe.ts';
import type { Figure } from '../../game/sequence-views.ts';
import { figuresOf } from '../../game/stats.ts';
import { figures } from '../../parts/figures.ts';

type Words = string | false | undefined;

interface Summary {
  caption?(play: Play, results?: Results): Words[];
  /** In place of those over the board. */
  readonly figures?: readonly Figure[];
  /** Of a win. It gives way to a comeback, and without one the win is called clean or assisted. */
  insight?(play: Play, progress: Progress): TemplateResult | Words;
}

/** Fewer wins in a row than this are no streak to speak of. */
const LEAST_STREAK = 3;

function aboutWins({ place, game }: Play, results?: Results): Words[] {
  if (!results || game.outcome !== 'won') return [];
  const { won, clean, streaks } = results.totals(place.mode);
  if (won > 1 && clean === 1 && !game.assisted) return [t.ending.firstClean];
  return [streaks.current < LEAST_STREAK ? t.ending.wins(won) : t.ending.inARow(streaks.current)];
}

function aboutPlay({ game: { rules, position, assisted }, debrief }: Play): Words {
  if (rules.par)
    return sentences(t.ending.par(position.pairs, rules.par), assisted && t.ending.assisted);
  const { escape, traps } = (!assisted && debrief.findings?.measures) || {};
  return escape
    ? t.ending.escapeAt(escape.index + 1, escape.legal)
    : !!traps && t.ending.traps(traps);
}

function aboutLevel({ place, mode, game }: Play, results?: Results): Words[] {
  if (!results || game.outcome !== 'won') return [];
  const [level, count] = [+(place as PuzzlePlace).puzzle, mode.series!.count!];
  const won = results.winsIn(place.mode);
  if (won === count) return [t.ending.allLevels];
  if (level === count) return [t.ending.lastLevel, t.home.solved(won, count)];
  const chapter = chapterOf(level);
  const solved = results.solvedIn(place.mode, chapter);
  return [
    solved === CHAPTER_SIZE
      ? t.ending.chapterDone(chapter)
      : t.ending.chapter(chapter, solved, CHAPTER_SIZE),
  ];
}

function aboutDay({ game, context }: Play, results?: Results): Words[] {
  const tries = dayOf(game, context).tries.length + 1;
  if (game.outcome !== 'won') return [!game.isRepeat && t.ending.try(tries)];
  const streak = results?.dayStreaks.current ?? 0;
  return [t.ending.onTry(tries), streak > 1 && t.home.streak(streak)];
}

/** A run's last ending has both results to show instead. */
function aboutStage(play: Play): Words[] {
  const isAhead = play.hasNextBoard && scorePassedIn(play);
  return [t.places.stage(play.game.stage ?? 1), isAhead && t.challenge.outcomes.ahead];
}

function aboutPosition({ place, game }: Play, { ownPuzzles = [] }: Progress): Words {
  const isOwn = ownPuzzles.some(({ board }) => board === (place as BoardPlace).board);
  return isOwn && (game.assisted ? t.ending.ownReturns : t.ending.ownSolved);
}

function bonus({ game }: Play): TemplateResult | undefined {
  const earned = game.stage && lastStep(game)?.earned;
  if (!earned) return undefined;
  const unused = game.rules.add!.limit - game.position.adds;
  const line = (name: string, points: number): TemplateResult =>
    html`<div>
      <dt>${name}</dt>
      <dd dir="ltr"><nm-count-up .points=${points}></nm-count-up></dd>
    </div>`;
  return html`<dl class="bonus">
    ${line(t.runs.boardBonus, earned.board)}${unused > 0 ? line(t.runs.addsBonus(unused), earned.adds) : nothing}
  </dl>`;
}

const SUMMARIES: Record<SequenceName, Summary> = {
  single: { caption: aboutWins, insight: aboutPlay },
  linked: { insight: (play) => (play.game.rules.par && aboutPlay(play)) || t.ending.uncounted },
  levels: { caption: aboutLevel },
  days: { caption: aboutDay, insight: (play) => bonus(play) ?? aboutPlay(play) },
  // It sets no best, and one of 0 beside a win looks as if that was not saved.
  practice: { figures: ['score', 'moves'], insight: aboutPosition },
  stages: { caption: aboutStage, insight: bonus },
  lives: { caption: ({ score }) => [t.runs.solved(score)] },
  rated: {},
};

export function captionOf(play: Play, progress: Progress): string {
  const { game, sequence } = play;
  // Any other game's help is told by its insight, or makes no difference.
  const isHelped = game.run
    ? isRunHelped(game)
    : !!sequence.challengeScore && game.assisted && !game.isRepeat;
  const isBest = occasionOf(play, progress) === 'best';
  const caption = SUMMARIES[sequence.name].caption?.(play, progress.results) ?? [];
  return [...caption, isHelped && t.withHelp, isBest && (game.run ? t.runs.newBest : t.chain.best)]
    .filter(Boolean)
    .join(' · ');
}

export function finalFigures(play: Play, progress: Progress): TemplateResult {
  const shown = figuresOf(play, progress, SUMMARIES[play.sequence.name].figures);
  const chain = play.standing === 'won' && longestChain(play.game);
  if (chain) shown.push([t.chain.longest, chain]);
  return figures(...shown);
}

function aboutLoss({ game, debrief: { findings } }: Play): string {
  const loss = findings?.judgement?.loss;
  // With no limit to the Adds, only the board's size ends a game, which nobody would guess.
  if (loss && game.rules.add?.limit !== Infinity) return describeLoss(game, loss);
  return sentences(t.ending.stuck(numbersOn(game.position.board).length), describeAddRefusal(game));
}

export function insightOf(play: Play, progress: Progress): unknown {
  const { game, sequence, standing } = play;
  const say = (words: string): TemplateResult => html`<p class="insight">${words}</p>`;
  if (game.isRepeat) return say(t.ending.forFun);
  if (standing !== 'won') return standing === 'lost' ? say(aboutLoss(play)) : nothing;
  if (isComeback(game)) return say(game.hinted ? t.ending.comebackHinted : t.ending.comeback);
  const insight = SUMMARIES[sequence.name].insight?.(play, progress);
  if (typeof insight === 'object') return insight;
  // Where there is a challenge, the caption tells of help.
  if (!insight && game.assisted && sequence.challengeScore) return nothing;
  return say(insight || (game.assisted ? t.ending.assisted : t.ending.clean));
}

/** What a win's ending says of it. */
import { html, type TemplateResult } from 'lit';
import { dayOf } from '../../../app/day.ts';
import { isGivenBoard } from '../../../app/place.ts';
import { dueAmong } from '../../../app/records/own-puzzles.ts';
import { isComeback } from '../../../game/game.ts';
import { isForFun } from '../../../game/help.ts';
import { CHAPTER_SIZE, chapterOf } from '../../../game/series.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import type { Services } from '../../contexts.ts';

type Sources = Pick<Services, 'session' | 'progress'>;

/** What the player's wins in this mode now come to. A shared board adds nothing. */
function tally({ session: { play }, progress }: Sources): string {
  const { place, game } = play;
  const { results, ownPuzzles } = progress;
  if (place.kind === 'own' && ownPuzzles?.some(({ board }) => board === place.board)) {
    const isDue = dueAmong(ownPuzzles).some(({ board }) => board === place.board);
    return game.assisted ? (isDue ? t.ending.ownReturns : '') : t.ending.ownSolved;
  }
  if (!results || isGivenBoard(place)) return '';
  if (place.kind === 'level') {
    const chapter = chapterOf(+place.puzzle);
    const solved = results.solvedIn(place.mode, chapter);
    return solved < CHAPTER_SIZE
      ? t.ending.chapter(chapter, solved, CHAPTER_SIZE)
      : t.ending.chapterDone(chapter);
  }
  const { won, streaks } = results.totals(place.mode);
  const count =
    place.kind === 'date'
      ? t.ending.onTry(dayOf(play, progress).tries.length + 1)
      : t.ending.wins(won);
  return streaks.current > 1 ? `${count} · ${t.streak(streaks.current)}` : count;
}

/** What sets this win apart from the last. */
function story({ session: { table } }: Sources): string {
  const { game } = table.play;
  const { rules, position } = game;
  if (isForFun(game)) return '';
  if (isComeback(game)) return game.hinted ? t.ending.comebackHinted : t.ending.comeback;
  const measures = table.debrief.findings?.measures;
  return sentences(
    game.assisted ? t.ending.assisted : t.ending.clean,
    measures && t.debrief.traps(measures.traps),
    rules.hasRuns && t.ending.adds(position.adds),
    !!rules.par && t.ending.par(position.pairs, rules.par),
  );
}

export function award(sources: Sources): TemplateResult {
  return html` <div class="award">
    <p class="summary"><b>${tally(sources)}</b> ${story(sources)}</p>
  </div>`;
}

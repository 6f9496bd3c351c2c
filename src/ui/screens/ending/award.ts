/** What a win's ending says of it. It leads with whatever set this win apart. */
import { html, nothing, type TemplateResult } from 'lit';
import { dayOf } from '../../../app/day.ts';
import { occasionOf } from '../../../app/play/occasions.ts';
import { dueAmong } from '../../../app/records/own-puzzles.ts';
import type { Results } from '../../../app/player/results.ts';
import { isComeback } from '../../../game/game.ts';
import { isForFun } from '../../../game/help.ts';
import { CHAPTER_SIZE, chapterOf } from '../../../game/series.ts';
import { sentences } from '../../../i18n/format.ts';
import { t } from '../../../i18n/locale.ts';
import type { Services } from '../../contexts.ts';
import { icon } from '../../icons.ts';

type Sources = Pick<Services, 'session' | 'progress'>;

/** A headline, and perhaps a sentence that goes with it. */
type Lead = [headline?: string, detail?: string | false];

/** Fewer wins in a row than this are no streak to loadLanguage of. */
const LEAST_STREAK = 3;

function ownLead({ session: { play }, progress }: Sources, board: string): Lead {
  const all = progress.ownPuzzles ?? [];
  if (!all.some((each) => each.board === board)) return [];
  if (!play.game.assisted) return [t.ending.ownSolved];
  return dueAmong(all).some((each) => each.board === board) ? [t.ending.ownReturns] : [];
}

function levelLead({ session: { play } }: Sources, level: number, results: Results): Lead {
  const { place, mode } = play;
  const [won, count] = [results.winsIn(place.mode), mode.series!.count!];
  if (won === count) return [t.ending.allLevels];
  if (level === count) return [t.ending.lastLevel, t.announce.opened(t.home.solved(won, count))];
  const chapter = chapterOf(level);
  const solved = results.solvedIn(place.mode, chapter);
  if (solved === CHAPTER_SIZE) return [t.ending.chapterDone(chapter)];
  return [t.ending.chapter(chapter, solved, CHAPTER_SIZE)];
}

function dayLead({ session: { play }, progress }: Sources, results: Results): Lead {
  const { current } = results.dayStreaks;
  const onTry = t.ending.onTry(dayOf(play, progress).tries.length + 1);
  return [current > 1 ? `${onTry} · ${t.streak(current)}` : onTry];
}

function gameLead({ session: { table } }: Sources, results: Results): Lead {
  const { place, game } = table.play;
  if (game.run && game.stage) return [t.runs.stageCleared(game.stage)];
  const { won, clean, streaks } = results.totals(place.mode);
  const escape = table.debrief.findings?.measures?.escape;
  const escapeAt = escape && t.ending.escapeAt(escape.index + 1, escape.legal);
  if (won === 1) return [t.ending.wins(won), escapeAt];
  if (clean === 1 && !game.assisted) return [t.ending.firstClean, escapeAt];
  if (streaks.current < LEAST_STREAK)
    return [escape ? t.ending.escape : t.ending.wins(won), escapeAt];
  const isLongest = streaks.current === streaks.longest;
  return [t.ending.inARow(streaks.current), escapeAt ?? (isLongest && t.ending.longestYet)];
}

/** A shared board adds to nothing, and so has none. */
function leadOf(sources: Sources): Lead {
  const { place } = sources.session.play;
  const { results } = sources.progress;
  if (place.kind === 'own') return ownLead(sources, place.board);
  if (!results || place.kind === 'link') return [];
  if (place.kind === 'level') return levelLead(sources, +place.puzzle, results);
  return place.kind === 'date' ? dayLead(sources, results) : gameLead(sources, results);
}

function story({ session: { table } }: Sources, detail: Lead[1]): string {
  const { game } = table.play;
  const { rules, position } = game;
  if (isForFun(game)) return '';
  if (isComeback(game)) return game.hinted ? t.ending.comebackHinted : t.ending.comeback;
  const traps = table.debrief.findings?.measures?.traps;
  return sentences(
    detail || (!!traps && t.debrief.traps(traps)),
    game.assisted ? t.ending.assisted : t.ending.clean,
    rules.hasRuns && !game.stage && t.ending.adds(position.adds),
    !!rules.par && t.ending.par(position.pairs, rules.par),
  );
}

export function award(sources: Sources): TemplateResult {
  const [headline, detail] = leadOf(sources);
  const moment = occasionOf(sources.session.play, sources.progress);
  const stars = moment === 'finale' ? 3 : Number(moment === 'chapter');
  return html`<div class="award ${stars ? 'crowned' : ''}">
    ${stars ? html`<span>${Array.from({ length: stars }, () => icon('star'))}</span>` : nothing}
    <p class="summary"><b>${headline}</b> ${story(sources, detail)}</p>
  </div>`;
}

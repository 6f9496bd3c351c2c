/** Which picture stands behind a board, and how much life a win brings to it. */
import { html, type TemplateResult } from 'lit';
import { DAILY_MODES } from '../../app/modes/modes.ts';
import { occasionOf, ratingChangeOf } from '../../app/play/occasions.ts';
import type { Play } from '../../app/play/play.ts';
import type { Progress } from '../../app/player/progress.ts';
import type { Life } from '../scenery/landscape-painter.ts';
import {
  sceneOfDay,
  sceneOfLevel,
  sceneOfSeed,
  sceneOfStage,
  type Scene,
} from '../scenery/views.ts';

function sceneAt({ place, game }: Play): Scene {
  if (place.kind === 'date') return sceneOfDay(place.puzzle, DAILY_MODES.indexOf(place.mode));
  if (place.kind === 'level') return sceneOfLevel(place.mode, +place.puzzle);
  return game.stage ? sceneOfStage(game.stage) : sceneOfSeed(game.start.cells.join(''));
}

function lifeOf(play: Play, progress?: Progress): Life {
  if (play.game.outcome !== 'won') return 0;
  const occasion = progress && occasionOf(play, progress);
  if (occasion === 'finale' || (progress && ratingChangeOf(play, progress)?.newRank)) return 3;
  return play.place.kind === 'date' || (occasion && occasion !== 'bonus') ? 2 : 1;
}

/** The painter loads after the board is playable, and the frame is a plain colour until then. */
export function scenery(play: Play, progress?: Progress): TemplateResult {
  return html`<div class="scenery">
    <nm-landscape .scene=${sceneAt(play)} .life=${lifeOf(play, progress)}></nm-landscape>
  </div>`;
}

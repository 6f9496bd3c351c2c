import '../../scenery/landscape.ts';
import styles from './home.css?inline';
import { html, type TemplateResult } from 'lit';
import { MODES, type ModeId } from '../../../app/modes/modes.ts';
import type { Progress } from '../../../app/player/progress.ts';
import { modePlace } from '../../../app/routing/place.ts';
import { t } from '../../../i18n/locale.ts';
import { adoptStyles } from '../../adopt-styles.ts';
import type { Choice } from '../../parts/buttons.ts';
import type { Hour } from '../../scenery/hours.ts';
import type { PlaceName } from '../../scenery/place-names.ts';
import { sceneOfStage, type Scene } from '../../scenery/views.ts';
import { furthestStage, standingOf, type Saved, type Sources } from './standing.ts';

adoptStyles(styles);

/** Each mode's own picture, by its place and hour. Lines shows the furthest stage reached instead. */
const PICTURES: Partial<Record<ModeId, [PlaceName, Hour]>> = {
  classic: ['lighthouse', 'day'],
  ten: ['island', 'day'],
  ladder: ['balloons', 'dusk'],
  survival: ['desert', 'dusk'],
  endgames: ['lake', 'night'],
  paper: ['railway', 'day'],
};

export function sceneOfMode(mode: ModeId, progress: Progress): Scene {
  const picture = PICTURES[mode];
  return picture
    ? { place: picture[0], hour: picture[1], seed: mode }
    : sceneOfStage(furthestStage(mode, progress));
}

interface Entry {
  /** Whose colour it has. */
  readonly mode: ModeId;
  readonly name: string;
  readonly standing: string;
  readonly scene: Scene;
  readonly open: () => unknown;
  /** A lesser way in, beside the main one. */
  readonly other?: Choice;
}

/** A picture with a name under it, all one button. */
export function card({ mode, name, standing, scene, open, other }: Entry): TemplateResult {
  return html`<div class="card" data-mode=${mode}>
    <button class="entry" @click=${open}>
      <nm-landscape .scene=${scene}></nm-landscape>
      <span><b>${name}</b> <small>${standing}</small></span>
    </button>
    ${other && html`<button class="pill" aria-label="${other.label}: ${name}" @click=${other.run}>${other.label}</button>`}
  </div>`;
}

export function modeCard(
  mode: ModeId,
  sources: Sources,
  saved: Saved | undefined,
  other?: Choice,
): TemplateResult {
  const { app, screens, progress } = sources;
  const levels = { label: t.titles.level, run: () => screens.show({ name: 'puzzles', mode }) };
  return card({
    mode,
    name: t.modes.names[mode],
    standing: standingOf(mode, sources, saved),
    scene: sceneOfMode(mode, progress),
    open: () => app.goTo(modePlace(mode)),
    other: MODES[mode].series ? levels : other,
  });
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Play } from '../../app/play/play.ts';
import { localDate } from '../../game/dates.ts';
import { rankOf } from '../../game/rating.ts';
import { t } from '../../i18n/locale.ts';
import { numbersOn } from '../../rules/board.ts';
import type { Services } from '../contexts.ts';
import { icon } from '../icons.ts';
import { iconButton } from '../parts/buttons.ts';
import { soundButton } from '../parts/sound-button.ts';
import { describePuzzle } from './describe.ts';

/** What is said under the mode's name. */
function details({ place, game, mode }: Play, { ladder }: Services['progress']): unknown[] {
  const { run, stage, rated, carried } = game;
  const number = carried.boards + 1;
  if (rated) return [ladder && t.ladder.ranks[rankOf(ladder.rating)]];
  if (run && stage)
    return [t.places.stage(stage), stage > 1 ? t.places.worth(stage) : describePuzzle(place)];
  if (run) return [t.places.puzzle(number), describePuzzle(place)];
  const countsDown = game.rules.falls && !mode.isPractice;
  return [
    number > 1 ? t.places.board(number) : describePuzzle(place),
    countsDown && t.left(numbersOn(game.position.board).length),
  ];
}

export function header(
  play: Play,
  { screens, profile, progress, now }: Pick<Services, 'screens' | 'profile' | 'progress' | 'now'>,
): TemplateResult {
  const { place } = play;
  const isAtToday = place.kind === 'date' && place.puzzle === localDate(now());
  const isDailyWaiting = !isAtToday && progress.isDailyWaiting;
  return html`<h1 class="unseen">${t.title}</h1>
    <button
      class="mode"
      aria-haspopup="dialog"
      aria-description=${isDailyWaiting ? t.dailyWaits : nothing}
      @click=${() => screens.show({ name: 'home' })}
    >
      <span class="unseen">${t.changeMode} </span>
      <b
        >${t.modes.names[place.mode]}${icon('down')}<i
          class=${isDailyWaiting ? 'waiting' : ''}
          data-mode="daily"
        ></i
      ></b>
      <small>${details(play, progress).filter(Boolean).join(' · ')}</small>
    </button>
    <div class="tools">
      ${soundButton(profile)}${iconButton('help', t.help, () => screens.show({ name: 'help' }))}
      ${iconButton('settings', t.titles.settings, () => screens.show({ name: 'settings' }))}
    </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Play } from '../../app/play/play.ts';
import { localDate } from '../../game/dates.ts';
import { t } from '../../i18n/locale.ts';
import type { Services } from '../contexts.ts';
import { icon } from '../icons.ts';
import { iconButton } from '../parts/buttons.ts';
import { soundButton } from '../parts/sound-button.ts';
import { viewOf } from './sequence-views.ts';

export function header(
  play: Play,
  { screens, profile, progress, now }: Pick<Services, 'screens' | 'profile' | 'progress' | 'now'>,
): TemplateResult {
  const { place } = play;
  const isAtToday = place.kind === 'date' && place.puzzle === localDate(now());
  const isDailyWaiting = !isAtToday && progress.isDailyWaiting;
  const details = viewOf(play).details(play, progress).filter(Boolean);
  return html`<h1 class="unseen">${t.title}</h1>
    <button
      class="mode way-home"
      aria-haspopup="dialog"
      aria-description=${isDailyWaiting ? t.dailyWaits : nothing}
      @click=${() => screens.show({ name: 'home' })}
    >
      <span class="unseen">${t.changeMode} </span>
      <span class="house"
        >${icon('home')}<i class=${isDailyWaiting ? 'waiting' : ''} data-mode="daily"></i
      ></span>
      <b>${t.modes.names[place.mode]}</b>
      <small
        >${details.map((words, index) => html`${index > 0 ? ' · ' : nothing}<span>${words}</span>`)}</small
      >
    </button>
    <div class="tools">
      ${soundButton(profile)}${iconButton('help', t.help, () => screens.show({ name: 'help' }))}
      ${iconButton('settings', t.titles.settings, () => screens.show({ name: 'settings' }))}
    </div>`;
}

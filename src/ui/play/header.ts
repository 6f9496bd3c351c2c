import { html, nothing, type TemplateResult } from 'lit';
import type { Play } from '../../app/play.ts';
import { localDate } from '../../game/dates.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/locale.ts';
import { numbersOn } from '../../rules/board.ts';
import type { Services } from '../contexts.ts';
import { icon } from '../icons.ts';
import { iconButton } from '../parts/buttons.ts';
import { formatFigure } from '../parts/figures.ts';
import { soundButton } from '../parts/sound-button.ts';
import { describePuzzle } from './describe.ts';

export function header(
  { place, game, mode }: Play,
  { screens, profile, progress, now }: Pick<Services, 'screens' | 'profile' | 'progress' | 'now'>,
): TemplateResult {
  const { boards } = game.carried;
  const isAtToday = place.kind === 'date' && place.puzzle === localDate(now());
  const isDailyWaiting = !isAtToday && progress.isDailyWaiting;
  const countsDown = game.rules.falls && !mode.isPractice;
  const details = [
    boards ? t.places.board(boards + 1) : describePuzzle(place),
    countsDown && t.left(numbersOn(game.position.board).length),
  ];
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
      <small>${details.filter(Boolean).join(' · ')}</small>
    </button>
    <div class="tools">
      ${soundButton(profile)}${iconButton('help', t.help, () => screens.show({ name: 'help' }))}
      ${iconButton('settings', t.titles.settings, () => screens.show({ name: 'settings' }))}
    </div>
    <div class="stats">
      <p>${t.score} <b>${formatNumber(game.position.score)}</b></p>
      <p>${t.moves} <b>${formatNumber(game.position.pairs)}</b></p>
      <p>${t.best} <b>${formatFigure(progress.bestAt(place))}</b></p>
    </div>`;
}

/** Every screen: where its code is, and which element shows it. */
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MODES } from '../../app/modes/modes.ts';
import type { Screen, ScreenName } from '../../app/routing/screen.ts';

import './welcome/welcome.ts';

/** The welcome comes with the main screen, as it is the first thing that a newcomer sees. */
const DOWNLOADS: Partial<Record<ScreenName, () => Promise<object>>> = {
  challenge: () => import('./ending/challenge.ts'),
  help: () => import('./help/help.ts'),
  learn: () => import('./learn/learn.ts'),
  lesson: () => import('./learn/lesson.ts'),
  ending: () => import('./ending/ending.ts'),
  group: () => import('./home/group.ts'),
  modeStatistics: () => import('./statistics/mode-statistics.ts'),
  home: () => import('./home/home.ts'),
  import: () => import('./import/import.ts'),
  install: () => import('./install/install.ts'),
  paste: () => import('./paste/paste.ts'),
  puzzles: () => Promise.all([import('./puzzles/levels.ts'), import('./puzzles/calendar.ts')]),
  review: () => import('./review/review.ts'),
  settings: () => import('./settings/settings.ts'),
  statistics: () => import('./statistics/statistics.ts'),
};

export function needsDownload({ name }: Screen): boolean {
  return name in DOWNLOADS;
}

export function loadScreen({ name }: Screen): Promise<object> | undefined {
  return DOWNLOADS[name]?.();
}

/** Whether it takes the game's place. Any other screen is a dialog over the game. */
export function fillsPage({ name }: Screen): boolean {
  return name === 'review' || name === 'lesson';
}

export function renderScreen(screen: Screen): unknown {
  switch (screen.name) {
    case 'welcome':
      return html`<nm-welcome></nm-welcome>`;
    case 'learn':
      return html`<nm-learn></nm-learn>`;
    case 'lesson':
      return keyed(screen, html`<nm-lesson class="screen"></nm-lesson>`);
    case 'help':
      return html`<nm-help></nm-help>`;
    case 'ending':
      return keyed(screen, html`<nm-ending .lastMoveAt=${screen.lastMoveAt}></nm-ending>`);
    case 'challenge':
      return keyed(screen, html`<nm-challenge></nm-challenge>`);
    case 'home':
      return html`<nm-home></nm-home>`;
    case 'group':
      return html`<nm-group .group=${screen.group}></nm-group>`;
    case 'modeStatistics':
      return html`<nm-mode-statistics .mode=${screen.mode}></nm-mode-statistics>`;
    case 'import':
      return html`<nm-import .file=${screen.file}></nm-import>`;
    case 'install':
      return html`<nm-install></nm-install>`;
    case 'paste':
      return html`<nm-paste></nm-paste>`;
    case 'puzzles':
      return MODES[screen.mode].series?.kind === 'date'
        ? html`<nm-calendar .mode=${screen.mode} .month=${screen.month}></nm-calendar>`
        : html`<nm-levels .mode=${screen.mode}></nm-levels>`;
    case 'review':
      return html`<nm-review class="screen"></nm-review>`;
    case 'settings':
      return html`<nm-settings></nm-settings>`;
    case 'statistics':
      return html`<nm-statistics></nm-statistics>`;
  }
}

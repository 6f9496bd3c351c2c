import { html, type TemplateResult } from 'lit';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  undo: 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  restart: 'M20 12a8 8 0 1 1-2.6-5.9L20 8.5M20 3.5v5h-5',
  hint: 'M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z',
  add: 'M12 5v14M5 12h14',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v6a3 3 0 0 0 3 3h8a3 3 0 0 0 3-3v-6',
  soundOn: 'M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  soundOff: 'M3 9v6h4l5 4V5L7 9zM16 9.5l5 5m0-5-5 5',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.7M12 17v.01',
  settings: 'M3 7h9m5 0h4M3 17h4m5 0h9M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  home: 'M3 11.5 12 3l9 8.5M5.5 9.5V20H10v-6h4v6h4.5V9.5',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4',
  close: 'M6 6l12 12M18 6 6 18',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  play: 'M7 4.5v15L19.5 12z',
  pause: 'M8 5v14M16 5v14',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  review: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  tick: 'm5 12.5 5 5 9-11',
  star: 'm12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  paste: 'M8 5H5v16h14V5h-3M9 3h6v4H9z',
  addToHome: 'M4 4h16v16H4zM12 8v8M8 12h8',
  install: 'M12 3v12m-4-4 4 4 4-4M5 20h14',
};

export type IconName = keyof typeof ICONS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon ${name}-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${ICONS[name]} />
  </svg>`;
}

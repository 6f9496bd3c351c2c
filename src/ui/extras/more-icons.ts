import type { ModeId } from '../../app/modes.ts';

export const MORE_ICONS = {
  close: 'M6 6l12 12M18 6 6 18',
  left: 'm15 6-6 6 6 6',
  right: 'm9 6 6 6-6 6',
  up: 'm6 15 6-6 6 6',
  review: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 21 21',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  tick: 'm5 12.5 5 5 9-11',
  star: 'm12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
  install: 'M12 3v12m-4-4 4 4 4-4M5 20h14',
};

export const MODE_ICONS: Record<ModeId, string> = {
  classic: 'M4 4h6v6H4zM14 14h6v6h-6zM4 14h6v6H4zM17 4v6m-2.5-2.5L17 10l2.5-2.5',
  daily:
    'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  endgames: 'M6 21V4h12l-3 4.5 3 4.5H6',
  ten: 'M3 7h18v10H3zM12 7v10M7.5 12v.01M15.3 10.6v.01M17.7 13.4v.01',
  lines: 'M4 6h16M4 12h16M4 18h7m6-2.5v5m-2.5-2.5h5',
  paper: 'm4 20 1-5L16 4l4 4L9 19z',
};

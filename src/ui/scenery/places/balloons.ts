import { BALLOON, HOUSE, POPLAR, TREE, type Figure } from '../figures.ts';
import type { LandscapePainter } from '../landscape-painter.ts';
import { block } from '../outline.ts';
import { mix } from '../palette.ts';
import { sky } from '../sky.ts';

export const GREAT_BALLOON: Figure = {
  ...BALLOON,
  shade: 'M8,18C18,34 36,46 36,66 36,90 16,101 0,100.5 36,88 30,52 4,18Z',
  lamp: block(-8.5, 17, 17, 3),
};

export function balloons(p: LandscapePainter): void {
  sky(p, 92);
  p.hills(0, 192, 13, p.haze);
  p.hills(0.08, 210, 9);
  const valley = p.hills(0.28, 228, 3);
  p.draw(TREE, 0.4, ...p.across(30, valley, 7, 14));
  p.hills(0.42, 250, 6);
  p.trail(-14, valley(-14), 6, 34, mix(p.palette.glow, p.palette.far, 0.3));
  p.draw(HOUSE, 1, [44, 243, 11], [61, 248, 14], ...p.wings(3, () => p.between(240, 248), 10, 15));
  const front = p.ground((x) => 284 + 18 * Math.cos(x / 42) - 4 * Math.sin(x / 90), p.tone(0.9));
  p.draw(POPLAR, 0.9, ...p.row(3, -92, -56, front, 36, 62), ...p.groves(2, 4, front, 30, 62));
  const lesser = p.wings(3, () => p.between(96, 196), 24, 60);
  p.animate({ name: 'lift', delay: 0.3 }, () => p.draw(BALLOON, 1, [-54, 190, 38], ...lesser));
  p.animate({ name: 'lift' }, () => p.draw(GREAT_BALLOON, 1, [28, 196, 122]));
}

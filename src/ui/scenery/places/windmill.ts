import { HOUSE, POPLAR, type Figure } from '../figures.ts';
import type { LandscapePainter } from '../landscape-painter.ts';
import { block, oval, spokes, times, type Spot } from '../outline.ts';
import type { Ridge } from '../painter.ts';
import { sky } from '../sky.ts';
import { GRASS } from './shared.ts';

const MILL: Figure = {
  paper: 'M-20,-8L20,-8Q12,30 10,62L-10,62Q-12,30 -20,-8Z',
  shade: 'M8,-8L20,-8Q12,30 10,62L4,62Z',
  near:
    'M-13,60C-13,82 13,82 13,60ZM-5,-8L-5,8C-5,15 5,15 5,8L5,-8Z' +
    block(-21, 21, 42, 2) +
    block(-21, 26.5, 42, 0.9) +
    times(8, (post) => block(-21 + post * 5.87, 22, 0.9, 5)).join(''),
  lamp: 'M-3,35L-3,41C-3,45 3,45 3,41L3,35Z',
};
const SLATS = times(5, (slat) => block(31 + slat * 13, 6, 10, 14)).join('');
export const SAILS: Figure = {
  bright: spokes(block(27, 0, 70, 24), 4, 1 / 8),
  paper: spokes(SLATS, 4, 1 / 8),
  near: spokes(block(0, -2, 100, 4), 4, 1 / 8),
  lamp: oval(0, 0, 7),
};

export function windmill(p: LandscapePainter): void {
  sky(p, 76);
  p.hills(0, 184, 9, p.haze);
  const far = p.hills(0.1, 203, 6);
  p.draw(POPLAR, 0.4, ...p.groves(2, 5, far, 18, 32), ...p.row(4, -84, -36, far, 18, 32));
  p.draw(HOUSE, 1, ...p.wings(2, (x) => far(x) + 9, 13, 19));
  p.hills(0.3, 220, 4);
  p.draw(MILL, 1, [18, 228, 140]);
  const hub: Spot = [18, 134, 64];
  p.animate({ name: 'turn', pivot: hub }, () => p.draw(SAILS, 1, hub));
  const field = p.hills(0.55, 229, 3);
  [p.palette.lamp, p.palette.bright].forEach((colour, index) =>
    p.fill(furrows(field, index), p.lit(colour)),
  );
  const front = p.hills(0.95, 286, 5);
  p.draw(POPLAR, 1, ...p.groves(1, 4, front, 60, 116));
  p.print(GRASS, p.tone(0.95), ...p.across(26, front, 10, 20));
}

/** Every other row of tulips, fanning out from the top of a field. */
function furrows(ridge: Ridge, offset: number): string {
  return times(36, (row) => {
    const from = (row * 2 + offset - 36) * 13;
    const [start, end] = [from, from + 8.5].map((x) => ({
      top: `${x},${ridge(x).toFixed(1)}`,
      bend: `${x * 1.7 - 34},246`,
      foot: `${x * 3.2 - 40},300`,
    }));
    return `M${start.top}Q${start.bend} ${start.foot}L${end.foot}Q${end.bend} ${end.top}Z`;
  }).join('');
}

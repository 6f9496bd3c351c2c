import { CACTUS, MESA, type Figure } from '../figures.ts';
import type { LandscapePainter } from '../landscape-painter.ts';
import { block, oval, spokes, type Spot } from '../outline.ts';
import { mix } from '../palette.ts';
import { sky } from '../sky.ts';
import { GRASS } from './shared.ts';

export const BUTTE: Figure = {
  body: 'M-90,0L-58,22 -52,23 -33,42 -31,70 -28,72 -27,95 -21,100 8,100 12,95 14,62 19,60 20,86 23,90 28,88 31,42 52,24 58,23 92,0Z',
  shade:
    'M-3,100L8,100 12,95 14,62 19,60 20,86 23,90 28,88 31,42 52,24 58,23 92,0 30,0 14,22 2,42 0,70Z' +
    'M-19,94L-17,46 -21,46ZM-11,82L-8,50 -12,50ZM-33,42L2,42 4,39 -36,39ZM-52,23L13,23 15,20.5 -60,20.5Z',
};
const RIBS =
  block(-3, 0, 1, 92) + block(2, 0, 1, 92) + block(-26, 52, 1, 15) + block(24, 64, 1, 15);
const BLOSSOM: Figure = { bright: spokes(oval(58, 0, 42, 28), 6), lamp: oval(0, 0, 32) };
const STONE = 'M-100,0Q-80,70 -20,76 60,84 100,0Z';

export function desert(p: LandscapePainter): void {
  const { glow } = p.palette;
  sky(p, 112);
  p.silhouette(MESA, p.haze, ...p.across(7, () => 212, 26, 46));
  p.draw(MESA, 0.05, ...p.wings(2, () => 216, 48, 86));
  p.draw(BUTTE, 0.22, [26, 218, 122, 112]);
  const floor = p.hills(0, 213, 2, p.haze);
  p.draw(CACTUS, 0.45, ...p.wings(6, p.hills(0.05, 230, 4), 9, 19));
  p.hills(0.25, 251, 6);
  p.trail(4, floor(4), 44, 24, mix(p.haze, glow, 0.45));
  p.print(STONE, p.tone(0.5), ...p.strew(26, 238, 276, 2, 7));
  const front = p.ground((x) => 283 + 11 * Math.sin(x / 40 + 0.4), p.tone(0.9));
  const cacti: Spot[] = [[-42, 276, 104], ...p.wings(2, (x) => front(x) + 2, 48, 92)];
  p.draw(CACTUS, 0.9, ...cacti);
  p.print(RIBS, p.tone(0.72), ...cacti);
  p.print(GRASS, p.tone(0.9), ...p.across(16, front, 10, 20));
  const blossoms: Spot[] = [
    [-42, 172, 7],
    [-68, 201, 5.5],
    [-16, 189, 5.5],
  ];
  blossoms.forEach((blossom, index) =>
    p.animate({ name: 'open', pivot: blossom, delay: index / 6 }, () =>
      p.draw(BLOSSOM, 1, blossom),
    ),
  );
}

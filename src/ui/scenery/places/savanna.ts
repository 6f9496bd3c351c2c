import { ACACIA, GIRAFFE, type Figure } from '../figures.ts';
import type { LandscapePainter } from '../landscape-painter.ts';
import { block, oval, stamp, type Spot } from '../outline.ts';
import { sky } from '../sky.ts';
import { GRASS } from './shared.ts';

const VOLCANO: Figure = {
  body: 'M-300,0Q-120,34 -46,96L-20,100 4,96 36,99Q120,30 300,0Z',
  paper:
    'M-46,96L-20,100 4,96 36,99Q52,86 68,75L42,80 32,70 12,82 -6,70 -24,82 -46,72 -50,80 -76,74Q-60,84 -46,96Z',
};
const THORN_TREE: Figure = {
  body:
    'M-4,-8Q1,30 -6,48L-34,74 -30,75 -3,54 -2,88 2,88 3,54 28,78 32,77 5,46Q1,30 5,-8Z' +
    'M-58,73Q-54,82 -42,81 -32,88 -20,82 -10,81 -8,74 -34,70 -58,73ZM8,77Q12,85 22,85 34,91 44,84 54,84 56,77 32,73 8,77Z' +
    'M-38,88Q-32,96 -20,95 -2,105 14,96 30,97 34,89 0,84 -38,88Z',
};
const PATCHES: Spot[] = [
  [-18, 44, 3],
  [-12, 49, 2.8],
  [-10, 41.5, 3],
  [-4, 50, 3.2],
  [-2, 42, 3.2],
  [4, 53, 3.2],
  [6, 45, 3.4],
  [14, 42, 3],
  [13, 50.5, 3.2],
  [13, 59, 3],
  [18, 66, 2.5],
  [21, 73, 2.2],
  [24.5, 80, 2],
  [27.5, 86, 1.6],
  [-19, 36, 2],
  [16, 34, 1.7],
];
export const TALL_GIRAFFE: Figure = {
  near:
    'M8,40L7,16 4,-2 7,-2 10.5,17 14,40ZM-16,40L-15,18 -11,-2 -8,-2 -11.5,18 -7,40Z' +
    'M-22,48Q-28,42 -27.5,30 -31,24 -28,20 -25,25 -26.5,30 -26,40 -21,45Z' +
    'M2,56Q15,72 25,93L30,92 12,50ZM29,95L27.5,102 30,102.5 31,95ZM32,95L32,102 34.3,102 34,95Z',
  bright:
    'M-23,44Q-22,52 -10,53 2,55 7,60Q19,76 27,92L21,97Q26,98 29,95.5 34,98 37,94L45,88Q46,84 42,84.5L32,86Q24,68 21,52 22,42 19,35L18.5,17 19,-2 16,-2 15,17 12,36Q0,35 -12,38L-19,19 -19.5,-2 -22.5,-2 -23,20Q-21,30 -23,44Z',
  body:
    stamp('M-100,20L-30,100 80,70 100,-40 0,-100 -70,-60Z', PATCHES) +
    oval(35, 92, 1) +
    block(16, -2, 3, 3) +
    block(-22.5, -2, 3, 3),
};

export function savanna(p: LandscapePainter): void {
  sky(p, 112);
  p.draw(VOLCANO, 0, [230, 212, 70]);
  p.hills(0, 205, 4, p.haze);
  p.draw(ACACIA, 0.3, ...p.across(13, p.hills(0.03, 220, 3), 10, 22));
  const plain = p.hills(0.32, 234, 3);
  p.draw(GIRAFFE, 0.55, ...p.wings(3, plain, 22, 36));
  p.draw(THORN_TREE, 0.85, [34, 238, 156, 92], ...p.wings(1, plain, 70, 96));
  p.print(GRASS, p.tone(0.55), ...p.across(40, p.hills(0.55, 254, 3), 6, 12));
  p.draw(TALL_GIRAFFE, 0.75, [-40, 268, 120]);
  p.animate({ name: 'glide' }, () => p.draw(TALL_GIRAFFE, 0.75, [58, 271, 56, -56]));
  p.print(GRASS, p.tone(0.8), ...p.across(36, p.hills(0.8, 273, 2), 7, 14));
  p.print(GRASS, p.tone(1), ...p.across(30, p.hills(1, 290, 3), 12, 24));
}

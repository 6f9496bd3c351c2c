import { CRAG, TREE, type Figure } from '../figures.ts';
import { sheer, type LandscapePainter } from '../landscape-painter.ts';
import { block, oval, type Spot } from '../outline.ts';
import { mix } from '../palette.ts';
import { sky } from '../sky.ts';

const KARST: Figure = {
  body: 'M-52,0C-34,14 -36,44 -28,58 -26,84 -18,100 -4,100 12,100 16,84 18,62 34,70 38,44 40,30Q44,10 60,0Z',
  shade:
    'M-4,100C12,100 16,84 18,62 34,70 38,44 40,30Q44,10 60,0L14,0C2,20 12,40 4,56Q10,84 -4,100Z',
};
const PAGODA: Figure = {
  bright: block(-20, -14, 40, 50) + block(-14, 36, 28, 36),
  near: 'M-46,36Q-40,24 -26,26L26,26Q40,24 46,36 24,34 14,46L-14,46Q-24,34 -46,36ZM-36,72Q-32,60 -20,62L20,62Q32,60 36,72 10,70 0,104 -10,70 -36,72Z',
  lamp: block(-6, 2, 12, 18),
};
export const EGRET: Figure = {
  body: block(-2, 0, 1.4, 42) + 'M2,42L11,25 -5,18.5 -8,12 -4,17 13,24 4,42Z',
  paper:
    'M-36,30C-26,56 -10,68 9,63C19,66 5,77 8,90 10,99 21,100 24,93L23,89.5C7,90 23,76 23,62 22,44 4,37 -14,36Z',
  shade: 'M-36,30C-24,52 -8,62 11,57 10,42 -10,36 -36,30Z',
  bright: 'M22.5,95L43,89.5 22,89.5Z',
  near:
    oval(18, 93.5, 1.1) +
    'M15,97Q4,99 -6,91 4,96 11,94.5ZM-38,28Q-30,40 -20,45 -24,39 -22,39L-10,44Q-14,39 -12,38.5L0,43Q-12,34 -38,28Z',
};
const RUSH: Figure = {
  body:
    block(-0.6, 0, 1.2, 100) +
    oval(0, 82, 2.8, 10) +
    'M6,0Q10,40 24,68 4,45 1,0ZM-1,0Q-3,36 -22,54 -8,35 -5,0Z',
};
const PAD = 'M0,0L70,-22C130,0 70,30 0,30 -130,30 -130,-30 0,-30Q24,-30 40,-28Z';
const LOTUS =
  'M0,0Q-44,50 0,104 44,50 0,0ZM0,0Q-66,16 -62,84 -6,60 0,0ZM0,0Q6,60 62,84 66,16 0,0ZM0,0Q-66,-14 -98,38 -36,44 0,0ZM0,0Q36,44 98,38 66,-14 0,0Z';

export function lake(p: LandscapePainter): void {
  const { paper, bright, glow } = p.palette;
  const shore = 204;
  sky(p, 104);
  p.silhouette(CRAG, p.haze, ...p.across(13, () => shore, 44, 70));
  const crags: Spot[] = [
    [52, shore, 104, 92],
    [-84, shore, 58],
    ...p.wings(3, () => shore, 60, 120),
  ];
  p.draw(PAGODA, 1, [48, 101, 22]);
  p.draw(KARST, 0.25, ...crags);
  p.hills(0, 184, 4, sheer(glow, 0.12));
  p.draw(
    TREE,
    0.5,
    [62, shore + 4, 19],
    [75, shore + 3, 13],
    ...p.groves(4, 5, () => shore + 3, 9, 19),
  );
  p.water(shore, p.tone(0.06));
  const images = crags.map(([x, y, height, width = height]): Spot => [x, y, -height * 0.45, width]);
  p.silhouette(KARST, sheer(p.tone(0.6), 0.22), ...images);
  p.hills(0, 268, 2, sheer(p.tone(0.6), 0.2));
  const egret: Spot = [2, 262, 124, -124];
  p.fill(oval(2, 262, 26, 3.5), sheer(paper, 0.3));
  p.animate({ name: 'open', pivot: egret }, () => p.fill(oval(2, 262, 52, 7), sheer(paper, 0.22)));
  p.draw(EGRET, 1, egret);
  const lilies: Spot[] = [[42, 270, 14], ...p.wings(3, () => p.between(236, 280), 8, 13)];
  p.print(
    PAD,
    p.tone(0.65),
    [-42, 276, 15],
    [22, 284, 12],
    ...lilies.map(([x, y, size]): Spot => [x, y, size * 1.4]),
  );
  p.print(LOTUS, mix(bright, paper, 0.2), ...lilies);
  p.draw(
    RUSH,
    1,
    [-80, 302, 92],
    [-70, 302, 64],
    [82, 302, 76],
    ...p.groves(2, 4, () => 302, 50, 90),
  );
}

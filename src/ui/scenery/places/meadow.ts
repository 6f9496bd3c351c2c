import { FLOWER, HOUSE, TREE, type Figure } from '../figures.ts';
import { sheer, type LandscapePainter } from '../landscape-painter.ts';
import { oval, spokes, stamp, type Spot } from '../outline.ts';
import { sky } from '../sky.ts';
import { GRASS } from './shared.ts';

const PETAL = 'M2,0C9,-5.5 19,-6 24,0 19,6 9,5.5 2,0Z';
export const BLOOM: Figure = {
  body:
    'M-6,-20Q-6.5,40 1,78L-1,78Q-9,40 -9,-20Z' +
    'M-7,14C6,12 18,22 21,38 6,38 -4,28 -7,14ZM-6,30C-7,42 -14,50 -26,51 -25,38 -16,30 -6,30Z',
  paper: stamp(spokes(PETAL, 12, 1 / 24), [[0, 78, 100]]),
  bright: stamp(spokes(PETAL, 12), [[0, 78, 100]]),
  shade: oval(0, 78, 9.5),
  lamp: oval(0, 78, 7.5),
  near: stamp(spokes(oval(45, 0, 7), 8) + oval(0, 0, 7), [[0, 78, 9]]),
};
const WING = 'M4,0C20,90 110,110 96,36Q88,6 50,-4C96,-50 30,-100 4,0Z';
const BUTTERFLY: Figure = {
  bright: WING + stamp(WING, [[0, 0, -100, -100]]),
  lamp: oval(60, 44, 20) + oval(-60, 44, 20),
  near: oval(0, 4, 8, 42),
};

export function meadow(p: LandscapePainter): void {
  sky(p, 104);
  p.hills(0, 172, 10, p.haze);
  const far = p.hills(0.05, 192, 8);
  p.draw(TREE, 0.3, ...p.across(20, far, 11, 22));
  p.draw(HOUSE, 1, ...p.wings(1, (x) => far(x) + 8, 14, 16));
  p.hills(0.25, 216, 7);
  const near = p.hills(0.48, 244, 6);
  p.print(oval(0, 0, 100, 80), sheer(p.palette.paper, 0.7), ...p.strew(90, 224, 270, 0.7, 1.8));
  p.draw(FLOWER, 0.75, ...p.across(30, (x) => near(x) + p.between(8, 22), 14, 28));
  p.hills(0.75, 274, 4);
  p.draw(BLOOM, 1, ...p.wings(4, () => 296, 50, 92));
  const blooms: Spot[] = [
    [28, 282, 176],
    [-42, 288, 120, -120],
  ];
  blooms.forEach((bloom, index) =>
    p.animate({ name: 'sway', pivot: bloom, delay: index / 5 }, () => p.draw(BLOOM, 1, bloom)),
  );
  p.print(GRASS, p.tone(1), ...p.across(34, p.hills(1, 288, 3), 14, 34));
  const butterflies: Spot[] = [
    [-34, 148, 11],
    [62, 92, 8],
  ];
  p.animate({ name: 'rise' }, () => p.draw(BUTTERFLY, 1, ...butterflies));
}

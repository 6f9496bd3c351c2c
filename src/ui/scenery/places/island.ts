import { BOAT, type Figure } from '../figures.ts';
import type { LandscapePainter } from '../landscape-painter.ts';
import { block, oval, spokes, stamp, type Spot } from '../outline.ts';
import { mix } from '../palette.ts';
import { sky } from '../sky.ts';
import { offing } from './shared.ts';

const FROND = 'M0,0C10,24 40,26 54,-6L45,3 44,-3 37,7 34,0 28,9 24,2 18,8 14,2Z';
/** Three fronds that fan from drooping to upright, and the same again on the other side. */
const CROWN = [-0.1, 0.02, 0.14].map((turn) => spokes(FROND, 1, turn)).join('');
export const COCONUT_PALM: Figure = {
  body: 'M-4,-6Q-4,48 14,80L17,79Q3,45 4,-6Z' + stamp(CROWN, [[15, 79, -68, 74]]),
  near: stamp(CROWN, [[16, 79, -68, -74]]),
  bright: oval(12.5, 76, 3) + oval(19, 76, 3) + oval(15.5, 72.5, 3),
};
const HUT: Figure = {
  paper: block(-38, 0, 76, 54),
  near: block(-12, 0, 24, 38),
  bright: 'M-62,42Q-24,62 0,104 24,62 62,42 0,34 -62,42Z',
  shade: 'M0,104Q24,62 62,42L38,39.5 38,0 22,0 22,38Z',
};
const SAND = 'M-100,0Q-50,24 0,25 56,24 100,0 0,-14 -100,0Z';
const SAND_SHADE = 'M100,0Q0,-14 -100,0 20,-4 72,12Z';

export function island(p: LandscapePainter): void {
  const { lamp, paper, far, shade } = p.palette;
  sky(p, 128);
  offing(p, 196);
  p.draw(BOAT, 1, [-170, 214, 36], [165, 210, 26]);
  p.hills(0.12, 222, 1.5);
  const islets: Spot[] = [
    [p.between(-330, -260), 234, 44],
    [p.between(250, 320), 238, 52],
  ];
  const sands: Spot[] = [[2, 248, 76], ...islets];
  p.print(oval(0, -1, 130, 18), mix(far, paper, 0.2), ...sands);
  p.print(oval(0, 0, 110, 11), mix(far, paper, 0.6), ...sands);
  p.draw(COCONUT_PALM, 0.8, ...islets.map(([x, y, size]): Spot => [x, y - 5, size * 1.4]));
  p.animate({ name: 'sway', pivot: [0, 238], delay: 0.2 }, () =>
    p.draw(COCONUT_PALM, 0.8, [-16, 238, 82, -82]),
  );
  p.animate({ name: 'sway', pivot: [0, 238] }, () => p.draw(COCONUT_PALM, 0.8, [2, 236, 150, 130]));
  p.print(SAND, mix(p.lit(lamp), paper, 0.35), ...sands);
  p.print(SAND_SHADE, shade, ...sands);
  p.draw(HUT, 1, [34, 241, 34]);
  p.waves(0.38, 270);
  p.waves(0.75, 287);
}

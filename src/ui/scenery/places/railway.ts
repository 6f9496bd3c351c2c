import { PEAK, PINE, TREE, type Figure } from '../figures.ts';
import { FRAME, sheer, type LandscapePainter } from '../landscape-painter.ts';
import { block, oval, stamp, times, type Spot } from '../outline.ts';
import type { Ridge } from '../painter.ts';
import { mix } from '../palette.ts';
import { sky } from '../sky.ts';
import { SMOKE } from './shared.ts';

const BRIDGE = stamp(
  'M-20.5,0L-20.5,-100 20.5,-100 20.5,0 14.5,0 16,-76C16,-96 -16,-96 -16,-76L-14.5,0Z',
  times(23, (arch) => [arch * 40 - 440, 0, 100]),
);
const COACHES = [4, 104];
const WHEELS: Spot[] = [
  [-80, 7, 7],
  [-62, 7, 7],
  [-42, 11, 11],
  [-18, 11, 11],
  ...COACHES.flatMap((x) => [14, 28, 64, 78].map((along): Spot => [x + along, 6, 6])),
];
const ROOF = 'M-3,0L95,0Q92,-7 82,-7L10,-7Q0,-7 -3,0Z';
export const STEAM_TRAIN: Figure = {
  bright:
    COACHES.map((x) => block(x, 9, 92, 35)).join('') +
    block(-38, 9, 34, 45) +
    'M-38,13L-38,39 -88,39Q-102,26 -88,13Z',
  shade: COACHES.map((x) => block(x, 9, 92, 10)).join('') + block(-92, 13, 88, 9),
  lamp:
    COACHES.flatMap((x) => times(4, (pane) => block(x + 8 + pane * 20.5, 24, 14, 14))).join('') +
    block(-31, 32, 19, 15) +
    'M-62,39C-62,51 -48,51 -48,39Z',
  near:
    stamp(
      ROOF,
      COACHES.map((x) => [x, 43, 100]),
    ) +
    block(-43, 53, 43, 5) +
    'M-83,39L-73,39 -69,60 -87,60ZM-106,2L-90,2 -90,8 196,8 196,12 -94,14Z',
  body: WHEELS.map(([x, y, size]) => oval(x, y, size)).join(''),
};

export function railway(p: LandscapePainter): void {
  const { paper, glow, bright, lamp } = p.palette;
  sky(p, 78);
  p.draw(PEAK, 0, ...p.wings(2, () => 200, 66, 96), [52, 200, 88]);
  p.hills(0, 186, 10, p.haze);
  const valley = p.hills(0.1, 222, 6);
  p.draw(PINE, 0.25, ...p.across(50, valley, 10, 20));
  p.trail(0, valley(0), 0, 40, mix(glow, p.palette.sky, 0.25));
  p.print(BRIDGE, p.tone(0.6), [0, 300, 118, 112]);
  p.fill(block(FRAME.left, 180, FRAME.right - FRAME.left, 3.5), p.tone(0.8));
  p.animate({ name: 'glide' }, () => {
    p.draw(STEAM_TRAIN, 1, [-17, 180, 46]);
    p.print(SMOKE, sheer(paper, 0.85), [-53, 151, 32, 44]);
  });
  p.animate({ name: 'open', pivot: [-50, 140], delay: 0.2 }, () =>
    p.print(SMOKE, sheer(paper, 0.7), [-13, 121, 26, 70]),
  );
  const slope = gorge(300, 222);
  [lamp, bright].forEach((leaf) =>
    p.silhouette(
      TREE,
      mix(p.lit(leaf), p.tone(0.6), 0.25),
      ...p.across(20, (x) => slope(x) + 4, 20, 36),
    ),
  );
  p.ground(slope, p.tone(0.78));
  const front = p.ground(gorge(298, 268), p.tone(1));
  p.draw(PINE, 1, [-76, 292, 78], [80, 292, 62], ...p.groves(2, 3, front, 50, 100));
}

/** Ground that dips from its rim to its floor in the middle of the strip. */
function gorge(floor: number, rim: number): Ridge {
  return (x) => rim + (floor - rim) * Math.exp(-((x / 110) ** 2)) + 6 * Math.sin(x / 47 + rim);
}

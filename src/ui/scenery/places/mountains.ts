import { PEAK, PINE, type Figure } from '../figures.ts';
import { sheer, type LandscapePainter } from '../landscape-painter.ts';
import { block, oval, type Spot } from '../outline.ts';
import { mix } from '../palette.ts';
import { aurora, sky } from '../sky.ts';
import { SMOKE } from './shared.ts';

const ALP: Figure = {
  body: 'M-130,0L-84,34 -70,36 -44,66 -34,64 -8,96 0,100 12,88 20,86 40,60 52,63 86,28 98,26 130,0Z',
  paper:
    'M-44,66L-34,64 -8,96 0,100 12,88 20,86 40,60 52,63 62,52.7 49,55 43,46 33,57 25,48 15,63 5,50 -5,65 -18,51 -22,60 -37,50 -41,57 -56,52.2Z',
  shade:
    'M0,100L12,88 20,86 40,60 52,63 86,28 98,26 130,0 34,0 14,26 22,40 2,62 7,76 -2,86ZM-44,66L-34,64 -31,44 -12,20 -18,0 -30,0 -28,22 -44,44Z',
};
const WINDOWS = block(-42, 14, 20, 20) + block(22, 14, 20, 20) + oval(0, 58, 8);
export const CHALET: Figure = {
  bright: 'M-58,-6L58,-6 58,52 0,92 -58,52Z' + block(26, 60, 14, 44),
  shade: 'M-58,40L0,80 58,40 58,52 0,92 -58,52Z' + block(-58, 2, 116, 3),
  paper: 'M-74,42Q-82,48 -74,55L0,106 74,55Q82,48 74,42L0,90Z' + block(23, 101, 20, 7),
  near: block(-10, -6, 20, 40) + WINDOWS,
};

export function mountains(p: LandscapePainter): void {
  const { paper, far, lamp } = p.palette;
  sky(p, 98);
  aurora(p);
  p.silhouette(PEAK, p.haze, ...p.across(8, () => 220, 64, 92));
  p.draw(ALP, 0.05, ...p.wings(2, () => 222, 66, 100));
  p.draw(ALP, 0.22, [22, 224, 132, 112]);
  p.hills(0, 198, 5, sheer(p.haze, 0.45));
  p.draw(PINE, 0.35, ...p.across(110, p.hills(0.35, 217, 5), 10, 19));
  p.draw(PINE, 0.6, ...p.across(50, p.hills(0.6, 234, 4), 18, 32));
  p.hills(0, 240, 4, mix(paper, far, 0.45));
  const chalet: Spot = [-8, 256, 34];
  p.draw(CHALET, 1, chalet);
  p.animate({ name: 'fade', pivot: chalet }, () => p.print(WINDOWS, lamp, chalet));
  p.animate({ name: 'open', pivot: [3, 218] }, () =>
    p.print(SMOKE, sheer(paper, 0.7), [3, 218, 42]),
  );
  p.hills(0, 258, 2, mix(paper, far, 0.28));
  p.hills(0, 282, 5, mix(paper, far, 0.6));
  p.draw(PINE, 0.8, [-54, 268, 52], [52, 266, 44], ...p.groves(3, 3, () => 266, 34, 60));
  p.draw(PINE, 1, [-78, 296, 104], [76, 298, 88], ...p.groves(2, 3, () => 298, 60, 112));
}

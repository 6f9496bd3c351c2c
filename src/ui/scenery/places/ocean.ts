import { ICEBERG, WHALE, type Figure } from '../figures.ts';
import { sheer, type LandscapePainter } from '../landscape-painter.ts';
import { oval } from '../outline.ts';
import type { Ridge } from '../painter.ts';
import { aurora, sky } from '../sky.ts';

export const HUMPBACK: Figure = {
  body: 'M-100,8C-102,40 -66,52 -30,48 10,44 30,16 54,20Q68,24 70,42C56,44 46,54 44,68 56,62 68,66 75,56 82,66 94,64 104,72 104,56 96,44 83,41C84,-10 40,-36 -24,-36 -70,-36 -98,-20 -100,8Z',
  paper:
    'M-99.5,4C-80,-4 -56,-6 -42,0 -30,-18 0,-26 32,-26Q8,-36 -24,-36C-70,-36 -96,-20 -99.5,4Z' +
    oval(-50, 11, 2.6),
  shade: 'M-92,-8Q-70,-20 -40,-16 -70,-23 -92,-8ZM-80,-20Q-56,-30 -24,-26 -56,-33 -80,-20Z',
  near: 'M-24,-6C-24,-30 -6,-52 16,-56 12,-38 4,-24 0,-8Q-12,2 -24,-6Z',
};
const SPOUT =
  'M-2,0C-2,50 -14,74 -40,62 -56,70 -40,94 -20,88Q-6,84 -3,66C-12,108 12,108 3,66Q6,84 20,88C40,94 56,70 40,62 14,74 2,50 2,0Z' +
  oval(-54, 50, 3.5, 5) +
  oval(54, 50, 3.5, 5) +
  oval(-40, 42, 2.5, 3.5) +
  oval(40, 42, 2.5, 3.5);
const FISH = 'M-100,0Q-30,70 50,8L100,40 100,-40 50,-8Q-30,-70 -100,0Z';
const SHAFT = 'M-5,0L5,0 44,-100 18,-100Z';

export function ocean(p: LandscapePainter): void {
  const { paper, lamp } = p.palette;
  sky(p, 108);
  aurora(p);
  p.water(184);
  p.draw(ICEBERG, 0, ...p.across(9, () => 186, 10, 22));
  p.draw(ICEBERG, 0, [40, 190, 76, 62], [-220, 196, 54], [-400, 194, 40], [310, 196, 64]);
  p.draw(WHALE, 1, [170, 204, 36]);
  const surface: Ridge = (x) => 208 + 2.4 * Math.sin(x / 11);
  p.ground(surface, p.tone(0.12));
  p.hills(0.28, 244, 4);
  p.hills(0.46, 266, 5);
  p.hills(0.7, 287, 4);
  p.print(SHAFT, sheer(paper, 0.07), ...p.across(16, () => 210, 92, 120));
  p.animate({ name: 'open', pivot: [-32, 196] }, () =>
    p.print(SPOUT, sheer(paper, 0.9), [-32, 196, 56]),
  );
  p.draw(HUMPBACK, 0.85, [-2, 228, 73]);
  p.ground(surface, sheer(p.tone(0), 0.22));
  p.ribbon(surface, (x) => surface(x + 4) + 1.8, sheer(paper, 0.7));
  const level = (): number => p.between(256, 280);
  p.print(FISH, p.lit(lamp), ...p.row(5, 16, 76, level, 3.5, 5.5), ...p.groves(3, 5, level, 4, 7));
}

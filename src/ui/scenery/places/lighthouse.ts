import { BOAT, type Figure } from '../figures.ts';
import { sheer, type LandscapePainter } from '../landscape-painter.ts';
import { block, oval, type Spot } from '../outline.ts';
import { mix } from '../palette.ts';
import { sky } from '../sky.ts';
import { offing } from './shared.ts';

const CLIFF: Figure = {
  body: 'M-92,-10L-80,22 -68,28 -60,62 -50,68 -44,96Q0,104 52,97L60,72 72,66 82,30 96,22 108,-10Z',
  shade:
    'M22,100L52,97 60,72 72,66 82,30 96,22 108,-10 30,-10 38,30 20,56ZM-50,68L-34,40 -42,-10 -56,-10 -48,36ZM-10,84L0,50 -8,16 -14,52Z',
};
const TURF =
  'M-47,88L-45,98Q0,107 53,99L56,87Q46,82 38,89 26,80 14,88 2,82 -8,89 -22,80 -32,89 -40,84 -47,88Z';
export const TOWER: Figure = {
  paper: 'M-13,-4L13,-4 7.5,72 -7.5,72Z' + block(-32, -4, 22, 17),
  bright:
    'M-11.7,14L11.7,14 10.7,28 -10.7,28ZM-9.5,44L9.5,44 8.5,58 -8.5,58Z' +
    'M-9,87L9,87Q7,95 1,97L0,103 -1,97Q-7,95 -9,87ZM-35,12L-11.8,12 -11.1,22 -29,22Z',
  lamp: block(-6, 74, 12, 13) + block(-25, 2, 5, 6),
  shade: 'M5,-4L13,-4 7.5,72 3,72Z',
  near:
    'M-8,69L8,69 12,73 12,74.5 -12,74.5 -12,73ZM-3,-4L-3,5C-3,9 3,9 3,5L3,-4Z' +
    block(-12, 78.5, 24, 0.8) +
    [-12, 11.2].map((x) => block(x, 74, 0.8, 5)).join('') +
    [-6.4, -2.4, 1.6, 5.6].map((x) => block(x, 74, 0.8, 13)).join('') +
    oval(0, 36, 1.6, 2.6) +
    oval(0, 63.5, 1.4, 2.2),
};
const BEAMS = 'M0,0L100,-9 100,12ZM0,0L-100,12 -100,-9Z';

export function lighthouse(p: LandscapePainter): void {
  const { lamp, paper } = p.palette;
  sky(p, 140);
  offing(p, 198);
  p.draw(BOAT, 1, [-62, 214, 22], [-190, 218, 38], [250, 216, 30]);
  p.waves(0.2, 228);
  const lantern: Spot = [28, 102, 520];
  p.animate({ name: 'open', pivot: lantern }, () => {
    p.print(BEAMS, sheer(mix(lamp, paper, 0.5), 0.45), lantern);
    p.fill(oval(28, 102, 22), sheer(lamp, 0.4));
  });
  p.draw(TOWER, 1, [28, 206, 130]);
  const cliffs: Spot[] = [
    [22, 268, 62, 96],
    [-330, 256, 40, 70],
    [380, 256, 46, 90],
  ];
  p.draw(CLIFF, 0.72, ...cliffs);
  p.print(TURF, p.lit('#5fae84'), ...cliffs);
  p.waves(0.42, 254);
  p.draw(CLIFF, 1, [-62, 276, 20, 20], ...p.wings(2, () => 276, 14, 24));
  p.waves(0.64, 271);
  p.waves(0.9, 287);
}

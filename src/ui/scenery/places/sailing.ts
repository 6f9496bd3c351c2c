import { BOAT, HOUSE, POPLAR, type Figure } from '../figures.ts';
import type { LandscapePainter } from '../landscape-painter.ts';
import { block, oval, times, type Spot } from '../outline.ts';
import { sky } from '../sky.ts';
import { offing, SHOAL } from './shared.ts';

export const YACHT: Figure = {
  paper: 'M-1,100Q-30,62 -42,19L-1,17Z',
  bright:
    'M3,92Q42,58 46,15 24,23 5,16 14,54 3,92ZM1.5,109Q-6,109 -15,105 -6,102 1.5,102ZM-37.3,34L-1,34 -1,40 -35.2,40Z',
  shade: 'M-1,100Q-14,56 -9,17.4L-1,17Z',
  near:
    'M-46,10Q0,7 52,13 42,-4 26,-10L-36,-10Q-44,0 -46,10Z' +
    block(0, 8, 1.6, 101) +
    block(-44, 15.5, 44, 1.6),
  lamp: times(3, (port) => oval(-16 + port * 13, 3.5, 1.9)).join(''),
};

export function sailing(p: LandscapePainter): void {
  sky(p, 112);
  offing(p, 196);
  const [west, east] = [p.between(-280, -230), p.between(230, 290)];
  p.print(SHOAL, p.tone(0.4), [west, 206, 44, 120], [east, 204, 34, -110]);
  p.draw(POPLAR, 0.7, ...p.row(6, west - 40, west + 60, () => p.between(186, 200), 14, 24));
  p.draw(HOUSE, 1, ...p.row(4, west - 50, west + 60, () => p.between(192, 201), 9, 13));
  p.animate({ name: 'glide' }, () =>
    p.draw(
      BOAT,
      1,
      [-58, 207, 24],
      [-150, 216, 44],
      [140, 214, 34],
      [-410, 216, 38],
      [420, 218, 50],
    ),
  );
  p.waves(0.2, 222);
  const yacht: Spot = [10, 240, 132];
  p.animate({ name: 'rock', pivot: yacht }, () => p.draw(YACHT, 1, yacht));
  p.waves(0.42, 246);
  p.waves(0.66, 265);
  p.waves(0.92, 285);
}

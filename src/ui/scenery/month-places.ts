import {
  ACACIA,
  BALLOON,
  BOAT,
  CACTUS,
  CRAG,
  FLOWER,
  GIRAFFE,
  HERON,
  HOUSE,
  ICEBERG,
  LIGHTHOUSE,
  MESA,
  PALM,
  PEAK,
  PINE,
  POPLAR,
  REED,
  TRAIN,
  TREE,
  VIADUCT,
  WHALE,
  WINDMILL,
} from './figures.ts';
import type { MonthPainter } from './month-painter.ts';
import { mix } from './palette.ts';

/** The places as a month's wide picture has them, each painted in front of its sky with its subject at `focus`. */
export const PLACES = {
  mountains,
  balloons,
  windmill,
  sailing,
  meadow,
  lighthouse,
  desert,
  island,
  savanna,
  railway,
  lake,
  ocean,
};

function mountains(p: MonthPainter, focus: number): void {
  p.draw(PEAK, 0, ...p.row(3, -30, 430, () => 158, 60, 76));
  p.draw(PEAK, 0.2, [focus, 158, p.between(116, 134)]);
  p.draw(PINE, 0.45, ...p.row(30, 0, 400, p.hills(0.45, 150, 5), 12, 22));
  const clearing = p.hills(0.68, 172, 5);
  p.draw(HOUSE, 1, [focus - 70, clearing(focus - 70) + 2, 22]);
  const front = p.hills(1, 187, 4);
  p.draw(PINE, 1, ...p.row(4, -5, 105, front, 42, 84), ...p.row(3, 325, 405, front, 36, 66));
}

function balloons(p: MonthPainter, focus: number): void {
  p.hills(0, 126, 12, p.haze);
  p.hills(0.1, 143, 11);
  p.draw(TREE, 0.45, ...p.row(7, 0, 400, p.hills(0.45, 164, 8), 9, 15));
  p.draw(POPLAR, 1, ...p.row(4, 15, 95, p.hills(0.95, 186, 7), 28, 50));
  p.draw(BALLOON, 1, [focus, p.between(118, 136), 104], [focus + 72, p.between(60, 110), 38]);
  p.draw(BALLOON, 1, ...p.row(3, 15, focus - 45, () => p.between(122, 150), 22, 46));
}

function windmill(p: MonthPainter, focus: number): void {
  p.hills(0, 118, 9, p.haze);
  p.draw(POPLAR, 0.4, ...p.row(7, 20, 160, p.hills(0.1, 134, 7), 16, 28));
  const field = p.hills(0.35, 152, 5);
  p.draw(WINDMILL, 1, [focus, field(focus) + 8, p.between(100, 114)]);
  p.hills(0, 160, 4, mix(p.palette.lamp, p.tone(0.3), 0.3));
  p.hills(0.6, 174, 5);
  p.draw(POPLAR, 1, ...p.row(3, 10, 80, p.hills(0.95, 190, 5), 45, 78));
}

function sailing(p: MonthPainter, focus: number): void {
  p.hills(0, 120, 11, p.haze);
  p.water(124);
  p.draw(BOAT, 1, ...p.row(2, 15, focus - 60, () => 143, 28, 50));
  p.waves(0.25, 145);
  p.draw(BOAT, 1, [focus, 158, p.between(104, 122)]);
  p.waves(0.55, 163);
  p.waves(0.9, 184);
}

function meadow(p: MonthPainter, focus: number): void {
  p.hills(0, 112, 10, p.haze);
  p.draw(TREE, 0.35, ...p.row(5, 10, 220, p.hills(0.05, 130, 8), 14, 26));
  p.draw(FLOWER, 0.6, ...p.row(16, 0, 400, p.hills(0.3, 158, 5), 12, 19));
  p.draw(FLOWER, 0.9, ...p.row(7, 0, focus - 50, p.hills(0.6, 184, 5), 30, 52));
  p.draw(FLOWER, 1, ...p.row(4, focus - 70, 400, p.hills(1, 197, 3), 70, 140));
}

function lighthouse(p: MonthPainter, focus: number): void {
  p.hills(0, 128, 9, p.haze);
  p.water(132, p.tone(0.1));
  p.draw(BOAT, 1, [p.between(30, 170), 150, 26]);
  p.waves(0.35, 157);
  p.draw(LIGHTHOUSE, 1, [focus - 8, 128, p.between(94, 108)]);
  p.draw(MESA, 0.85, [focus + 22, 186, 60, 135]);
  p.waves(0.55, 176);
  p.waves(0.9, 191);
}

function desert(p: MonthPainter, focus: number): void {
  p.draw(MESA, 0, ...p.row(3, -20, 260, () => 149, 32, 50));
  p.draw(MESA, 0.15, [focus, 149, p.between(84, 100)]);
  p.hills(0, 143, 4, p.haze);
  p.draw(CACTUS, 0.6, ...p.row(4, 110, 400, p.hills(0.15, 163, 7), 16, 30));
  p.hills(0.5, 177, 7);
  p.draw(CACTUS, 1, ...p.row(1, 20, 100, p.hills(0.95, 191, 5), 74, 96));
}

function island(p: MonthPainter, focus: number): void {
  p.draw(CRAG, 0.2, [p.between(10, 60), 129, 30, 110]);
  p.water(128);
  p.draw(BOAT, 1, [p.between(60, 160), 146, 30]);
  p.waves(0.2, 152);
  p.draw({ lamp: 'M-105,-8Q0,62 105,-8Z', shade: 'M-105,-8Q40,34 70,11L105,-8Z' }, 0, [
    focus,
    174,
    105,
  ]);
  p.draw(PALM, 1, [focus + 6, 152, p.between(98, 118)]);
  p.draw(PALM, 0.8, [focus - 18, 154, 74, -74], [focus + 46, 158, 46]);
  p.waves(0.4, 171);
  p.waves(0.8, 188);
}

function savanna(p: MonthPainter, focus: number): void {
  p.hills(0, 130, 8, p.haze);
  p.draw(ACACIA, 0.35, ...p.row(4, 0, 400, p.hills(0.05, 148, 3), 12, 20));
  p.hills(0.25, 163, 4);
  const plain = p.hills(0.65, 179, 3);
  p.draw(ACACIA, 1, [focus + 25, plain(focus), p.between(112, 130), 104]);
  p.draw(GIRAFFE, 0.95, ...p.row(1, 105, 165, plain, 76, 88), ...p.row(1, 30, 85, plain, 42, 52));
  p.hills(1, 192, 3);
}

function railway(p: MonthPainter, focus: number): void {
  p.hills(0, 112, 14, p.haze);
  p.hills(0.05, 140, 12);
  p.water(168, mix(p.palette.sky, p.palette.glow, 0.4));
  p.draw(VIADUCT, 0.6, [focus - 80, 200, 78, 110]);
  p.draw(TRAIN, 1, [focus - 70, 122, 44]);
  const bank = p.hills(1, 194, 5);
  p.draw(PINE, 1, ...p.row(3, -10, 70, bank, 55, 105), ...p.row(2, 350, 410, bank, 44, 70));
}

function lake(p: MonthPainter, focus: number): void {
  p.draw(CRAG, 0, ...p.row(6, -20, 420, () => 137, 44, 80));
  p.draw(CRAG, 0.35, ...p.row(2, focus - 50, 420, () => 137, 80, 112), [10, 137, 60]);
  p.water(136, mix(p.palette.sky, p.haze, 0.6));
  p.draw({ body: 'M-100,0Q0,18 100,0 0,-10 -100,0Z' }, 0.7, [focus - 40, 186, 40]);
  p.draw(HERON, 1, [focus - 40, 186, 96, -96]);
  p.draw(REED, 1, ...p.row(4, 0, 70, () => 202, 44, 84), ...p.row(5, 325, 400, () => 202, 40, 78));
}

function ocean(p: MonthPainter, focus: number): void {
  p.water(128);
  p.draw(ICEBERG, 0, ...p.row(2, 0, focus - 70, () => 132, 16, 28), [395, 132, 24]);
  p.draw(ICEBERG, 0, [p.between(40, 150), 153, p.between(46, 60)]);
  p.waves(0.2, 147);
  p.draw(WHALE, 1, [focus, 164, p.between(90, 106)]);
  p.waves(0.48, 165);
  p.waves(0.8, 185);
}

import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { HEIGHT, times, WIDTH } from '../../src/ui/scenery/outline.ts';
import { piecesOf } from '../../src/ui/screens/puzzles/picture/pieces.ts';
import { sceneOf } from '../../src/ui/scenery/month-scene.ts';

const monthsOf = (year) => times(12, (index) => `${year}-${String(index + 1).padStart(2, '0')}`);
const MONTHS = times(12, (index) => monthsOf(2026 + index)).flat();
const skyOf = (month) => sceneOf(month).layers[0].colour;

/** Players have earned these pictures, so a hash that no longer matches is a fault in the painter. */
const PINNED = {
  2025: '0e7943 915c0b 6d5fcf 7f65d2 fc5e4f 2f2bec 76a6c2 d0809d de7746 358463 7caa32 3f12e2',
  2026: '189efa b572ce f998f3 0d33f7 6fb046 e2168c 8956e4 e6e158 cb168c 288b34 9a24ea 70dba9',
  2027: '18da19 d84eb2 d22269 1135da 21a7db d48454 8ee08e 428789 08014f 9ba040 4e2c72 0cd5c3',
  2028: '6e1fe5 ded924 9c9db6 2e00fe c0beba 3faf22 685e4f 8447c0 121f42 526480 197807 c56b75',
};
const hashOf = (month) =>
  createHash('sha256')
    .update(JSON.stringify([sceneOf(month), piecesOf(month)]))
    .digest('hex')
    .slice(0, 6);

describe("a month's pieces", () => {
  it.each([
    ['2027-02', 28],
    ['2028-02', 29],
    ['2026-11', 30],
    ['2026-12', 31],
  ])('tile the picture of %s in %i', (month, days) => {
    const pieces = piecesOf(month);
    expect(pieces).toHaveLength(days);
    const area = pieces.reduce((sum, { width, height }) => sum + width * height, 0);
    expect(area).toBeCloseTo(WIDTH * HEIGHT);
    const piecesAt = (x, y) =>
      pieces.filter((at) => x > at.x && x < at.x + at.width && y > at.y && y < at.y + at.height);
    const counts = times(WIDTH, (x) =>
      times(HEIGHT / 10, (y) => piecesAt(x + 0.5, y * 10 + 5).length),
    );
    expect(new Set(counts.flat())).toEqual(new Set([1]));
  });

  it('are far apart on the first five days', () => {
    for (const month of MONTHS) {
      const first = piecesOf(month).slice(0, 5);
      const gaps = first.flatMap((one, index) =>
        first.slice(0, index).map((other) => Math.hypot(one.x - other.x, one.y - other.y)),
      );
      expect(Math.min(...gaps), month).toBeGreaterThan(90);
    }
  });
});

describe("a month's picture", () => {
  it.each(Object.entries(PINNED))('never changes in %s, nor does any piece', (year, hashes) => {
    expect(monthsOf(year).map(hashOf)).toEqual(hashes.split(' '));
  });

  it('has a sky of its own among three years of months', () => {
    expect(new Set(MONTHS.slice(0, 36).map(skyOf)).size).toBe(36);
  });

  it('is drawn anew when its hour, sky and side come round again', () => {
    expect(skyOf('2038-12')).toBe(skyOf('2026-12'));
    expect(sceneOf('2038-12')).not.toEqual(sceneOf('2026-12'));
  });

  it('is a few well-formed layers', () => {
    for (const month of MONTHS) {
      const { layers } = sceneOf(month);
      expect(layers.length, month).toBeLessThan(35);
      expect(JSON.stringify(layers), month).not.toMatch(/NaN|undefined/);
      expect(
        layers.every(({ colour }) => colour),
        month,
      ).toBe(true);
    }
  });
});

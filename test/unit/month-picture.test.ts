import { describe, expect, it } from 'vitest';
import { HEIGHT, times, WIDTH } from '../../src/ui/screens/puzzles/picture/outline.ts';
import { piecesOf } from '../../src/ui/screens/puzzles/picture/pieces.ts';
import { sceneOf } from '../../src/ui/screens/puzzles/picture/scene.ts';

const monthsOf = (year) => times(12, (index) => `${year}-${String(index + 1).padStart(2, '0')}`);
const MONTHS = times(12, (index) => monthsOf(2026 + index)).flat();
const skyOf = (month) => sceneOf(month).layers[0].colour;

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
  it('is the same every time, and so is the piece of each day', () => {
    expect(sceneOf('2026-12')).toEqual(sceneOf('2026-12'));
    expect(piecesOf('2026-12')).toEqual(piecesOf('2026-12'));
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

/** The size of a month's picture. */
export const WIDTH = 400;
export const HEIGHT = 200;

const POINT = /(-?[\d.]+),(-?[\d.]+)/g;

/** Where an outline's foot stands, and how tall and wide 100 of its units are drawn. */
export type Spot = readonly [x: number, y: number, height: number, width?: number];

/** Copies of an outline, as one path. An outline's points are written `x,y`, with y going up. */
export function stamp(outline: string, spots: readonly Spot[]): string {
  const copies = spots.map(([left, foot, height, width = height]) =>
    outline.replace(
      POINT,
      (_, x: number, y: number) =>
        `${(left + (x * width) / 100).toFixed(1)},${(foot - (y * height) / 100).toFixed(1)}`,
    ),
  );
  return copies.join('');
}

export function oval(x: number, y: number, across: number, up = across): string {
  const circle =
    'M0,100C55,100 100,55 100,0 100,-55 55,-100 0,-100 -55,-100 -100,-55 -100,0 -100,55 -55,100 0,100Z';
  return stamp(circle, [[x, y, up, across]]);
}

export function block(x: number, y: number, width: number, height: number): string {
  return `M${x},${y}L${x + width},${y} ${x + width},${y + height} ${x},${y + height}Z`;
}

/** Copies of an outline, turned evenly about 0,0. The first is turned by `start`, in full turns. */
export function spokes(outline: string, count: number, start = 0): string {
  return times(count, (index) => {
    const angle = 2 * Math.PI * (start + index / count);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return outline.replace(
      POINT,
      (_, x: number, y: number) =>
        `${(x * cos - y * sin).toFixed(1)},${(x * sin + y * cos).toFixed(1)}`,
    );
  }).join('');
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** The size of a month's picture. */
export const WIDTH = 400;
export const HEIGHT = 200;

/** Where an outline's foot stands, and how tall and wide 100 of its units are drawn. */
export type Spot = readonly [x: number, y: number, height: number, width?: number];

/** Copies of an outline, as one path. An outline's points are written `x,y`, with y going up. */
export function stamp(outline: string, spots: readonly Spot[]): string {
  const copies = spots.map(([left, foot, height, width = height]) =>
    outline.replace(
      /(-?[\d.]+),(-?[\d.]+)/g,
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

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

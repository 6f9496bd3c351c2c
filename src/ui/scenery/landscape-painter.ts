import type { Random } from '../../rules/random.ts';
import type { Figure } from './figures.ts';
import type { Hour } from './hours.ts';
import { stamp, times, type Spot } from './outline.ts';
import { Painter, type Layer, type Ridge } from './painter.ts';
import { mix, type Palette } from './palette.ts';

/** The board's strip is in the middle, about x = 0, and the land runs on to either side of it. */
export const FRAME = { left: -480, right: 480, bottom: 300 };

/** How much of a landscape has come alive: nothing, a win, a greater win, or the finale. */
export type Life = 0 | 1 | 2 | 3;

/** These move something that was always there. Every other motion brings something new. */
export const STIRS = ['turn', 'lift', 'glide', 'rock', 'sway'] as const;

/** Each name is a class in landscape.css. */
export interface Motion {
  readonly name: (typeof STIRS)[number] | 'fade' | 'open' | 'rise' | 'fly' | 'shoot';
  /** The point that it turns about or grows from. */
  readonly pivot?: readonly [x: number, y: number, ...rest: unknown[]];
  /** The life at which it starts, 1 unless given. */
  readonly life?: Life;
  /** The life at which something greater takes its place. */
  readonly until?: Life;
  /** In seconds. */
  readonly delay?: number;
}

export type Part = Readonly<{ layers: readonly Layer[]; motion?: Motion }>;

/** The colour that each hour's light lends to things, and how strongly. */
const CASTS = {
  day: ['#70a0f0', 0.07],
  dusk: ['#e8806a', 0.13],
  night: ['#3a4c9c', 0.2],
} as const;

function lit(colour: string, hour: Hour): string {
  const [cast, strength] = CASTS[hour];
  return mix(colour, cast, strength);
}

/** Paints in the tall frame of a board, and keeps apart what will move when the board is won. */
export class LandscapePainter extends Painter {
  readonly sun = this.between(-46, -38);
  /** The white of the sun and the moon. Snow and sails are duller, which keeps tiles apart from them. */
  readonly light: string;
  private readonly parts: Part[] = [];

  constructor(
    random: Random,
    palette: Palette,
    readonly hour: Hour,
  ) {
    const paper = lit(palette.paper, hour);
    const bright = mix(palette.bright, lit(palette.bright, hour), 0.5);
    const shade = sheer(mix(palette.near, '#2830b0', 0.35), 0.19);
    super(random, { ...palette, paper, bright, shade }, FRAME);
    this.light = palette.paper;
  }

  /** Whatever `paint` paints has this motion. */
  animate(motion: Motion, paint: () => void): void {
    this.cut();
    paint();
    this.cut(motion);
  }

  finish(): Part[] {
    this.cut();
    return this.parts;
  }

  /** Copies of one outline in one colour. */
  print(outline: string, colour: string, ...spots: Spot[]): void {
    this.fill(stamp(outline, spots), colour);
  }

  /** A figure's body alone, in any colour. */
  silhouette({ body = '' }: Figure, colour: string, ...spots: Spot[]): void {
    this.print(body, colour, ...spots);
  }

  /** Fills the space between two ridges. */
  ribbon(top: Ridge, foot: Ridge, colour: string): void {
    this.fill(`M${[...this.trace(top), ...this.trace(foot).reverse()].join(' ')}Z`, colour);
  }

  /** A row across the whole frame. */
  across(count: number, ridge: Ridge, low: number, high: number): Spot[] {
    return this.row(count, FRAME.left, FRAME.right, ridge, low, high);
  }

  /** A row to either side, which leaves the board's strip to the subject. */
  wings(count: number, ridge: Ridge, low: number, high: number): Spot[] {
    return [FRAME.left, FRAME.right].flatMap((edge) =>
      this.row(count, edge / 4, edge, ridge, low, high),
    );
  }

  /** Clumps of `size` to either side, as trees and reeds grow. */
  groves(count: number, size: number, ridge: Ridge, low: number, high: number): Spot[] {
    const reach = (size * high) / 8;
    return this.wings(count, ridge, 0, 0).flatMap(([x]) =>
      this.row(size, x - reach, x + reach, ridge, low, high),
    );
  }

  /** Small things strewn between two levels, from `low` at the back to `high` at the front. */
  strew(count: number, back: number, front: number, low: number, high: number): Spot[] {
    return this.across(count, () => 0, 0, 1).map(([x, , near]) => [
      x,
      back + (front - back) * near,
      low + (high - low) * near,
    ]);
  }

  /** A road or a river, which winds from a point in the distance to `end` at the bottom. */
  trail(x: number, y: number, end: number, width: number, colour: string): void {
    const bank = (side: number): string[] =>
      times(49, (step) => {
        const near = step / 48;
        const middle = x + (end - x) * near + Math.sin(near * 9.4) * width * near;
        const half = 1 + (width * near ** 2) / 1.4;
        return `${(middle + side * half).toFixed(1)},${(y + (FRAME.bottom - y) * near ** 1.7).toFixed(1)}`;
      });
    this.fill(`M${[...bank(-1), ...bank(1).reverse()].join(' ')}Z`, colour);
  }

  /** A daylight colour as it looks at this hour. */
  lit(colour: string): string {
    return lit(colour, this.hour);
  }

  private cut(motion?: Motion): void {
    if (this.layers.length > 0) this.parts.push({ layers: this.layers.splice(0), motion });
  }
}

export function sheer(colour: string, opacity: number): string {
  return mix('transparent', colour, opacity);
}

import type { Random } from '../../rules/random.ts';
import { RIPPLE, type Figure } from './figures.ts';
import { stamp, times, type Spot } from './outline.ts';
import { mix, type Palette } from './palette.ts';

export type Layer = Readonly<{ path: string; colour: string }>;
export type Ridge = (x: number) => number;
/** The edges of a picture, whose top is at 0. */
type Frame = Readonly<Record<'left' | 'right' | 'bottom', number>>;

/** Lays down sheets of colour from back to front. A depth runs from 0, far away, to 1, close by. */
export abstract class Painter {
  readonly layers: Layer[] = [];
  /** How far across the sun or the moon stands. */
  abstract readonly sun: number;

  constructor(
    private readonly random: Random,
    readonly palette: Palette,
    readonly frame: Frame,
  ) {}

  between(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  /** Rolling ground about the level `y`. Gives its top edge, for things to stand on. */
  hills(depth: number, y: number, swell: number, colour = this.tone(depth)): Ridge {
    const [length, shift] = [this.between(48, 75), this.between(0, 1000)];
    const ridge: Ridge = (x) =>
      y + swell * (Math.sin((x + shift) / length) + 0.35 * Math.sin((x - shift) / length / 0.45));
    return this.ground(ridge, colour);
  }

  waves(depth: number, y: number): void {
    const [length, shift] = [7 + depth * 10, this.between(0, 1000)];
    const ridge: Ridge = (x) => y + length * 0.2 * Math.sin((x + shift) / length);
    this.ground((x) => ridge(x + 5) - 1.6, mix(this.tone(depth), this.palette.paper, 0.6));
    this.ground(ridge, this.tone(depth));
  }

  /** Still water, with the sun's path across it. */
  water(y: number, colour = this.tone(0)): void {
    const { left, right, bottom } = this.frame;
    this.flood(y, colour);
    const path = times(7, (step): Spot => [
      this.sun + this.between(-9, 9),
      y + 4 + step * 6.5,
      20,
      this.between(14, 34) - step,
    ]);
    const ripples = this.row(
      (right - left) / 50,
      left,
      right,
      () => this.between(y + 5, bottom),
      8,
      16,
    );
    this.fill(stamp(RIPPLE, [...path, ...ripples]), mix(colour, this.palette.paper, 0.65));
  }

  /** Spots spread loosely along a ridge, with heights from `low` to `high`. */
  row(count: number, from: number, to: number, ridge: Ridge, low: number, high: number): Spot[] {
    return times(count, (index) => {
      const x = from + ((to - from) * (index + this.between(0.2, 0.8))) / count;
      return [x, ridge(x), this.between(low, high)];
    });
  }

  draw(figure: Figure, depth: number, ...spots: Spot[]): void {
    const inks = { ...this.palette, body: this.tone(depth) };
    for (const [ink, outline] of Object.entries(figure)) {
      this.fill(stamp(outline, spots), inks[ink as keyof Figure]);
    }
  }

  tone(depth: number): string {
    return mix(this.palette.far, this.palette.near, depth);
  }

  /** The colour of distant land, half lost in the sky. */
  get haze(): string {
    return mix(this.palette.far, this.palette.glow, 0.3);
  }

  /** Fills everything below a ridge. */
  ground(ridge: Ridge, colour: string): Ridge {
    const { left, bottom } = this.frame;
    this.fill(`M${left},${bottom} ${this.trace(ridge).join(' ')}V${bottom}Z`, colour);
    return ridge;
  }

  /** Fills everything below the level `y`. */
  flood(y: number, colour: string): void {
    const { left, right, bottom } = this.frame;
    this.fill(`M${left} ${y}H${right}V${bottom}H${left}Z`, colour);
  }

  fill(path: string, colour: string): void {
    this.layers.push({ path, colour });
  }

  /** The points of a ridge, from left to right. */
  protected trace(ridge: Ridge): string[] {
    const { left, right } = this.frame;
    const steps = times((right - left) / 4 + 1, (step) => left + step * 4);
    return steps.map((x) => `${x},${ridge(x).toFixed(1)}`);
  }
}

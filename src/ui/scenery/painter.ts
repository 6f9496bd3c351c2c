import type { Random } from '../../rules/random.ts';
import { BIRD, CLOUD, MOON_SHADE, RIPPLE, STAR, type Figure } from './figures.ts';
import { HEIGHT, oval, stamp, times, WIDTH, type Spot } from './outline.ts';
import { mix, type Hour, type Palette } from './palette.ts';

export type Layer = Readonly<{ path: string; colour: string }>;
type Ridge = (x: number) => number;

/** Lays down sheets of colour from back to front. A depth runs from 0, far away, to 1, close by. */
export class Painter {
  readonly layers: Layer[] = [];
  /** Where the subject stands. The sun keeps to the other side. */
  readonly focus: number;
  private readonly sun: number;

  constructor(
    private readonly random: Random,
    readonly palette: Palette,
  ) {
    this.focus = this.between(245, 305);
    this.sun = this.between(75, 150);
  }

  between(low: number, high: number): number {
    return low + this.random() * (high - low);
  }

  /** The sky's glow spreads in rings from the sun, or in bands from the horizon. */
  sky(hour: Hour, hasRings: boolean): void {
    const { sky, glow, paper, shade } = this.palette;
    const [y, size] = hour === 'dusk' ? [this.between(70, 84), 27] : [this.between(38, 52), 19];
    this.fill(`M0 0H${WIDTH}V${HEIGHT}H0Z`, sky);
    [200, 142, 94, 54, 22].forEach((reach, step) => {
      const colour = mix(sky, glow, ((step + 1) / 5) ** 1.3 * (hour === 'night' ? 0.8 : 0.92));
      if (hasRings) this.fill(oval(this.sun, y, size + reach), colour);
      else this.hills(0, 22 + step * 21, 5, colour);
    });
    if (!hasRings) this.fill(oval(this.sun, y, size + 9), mix(paper, 'transparent', 0.75));
    this.fill(oval(this.sun, y, size), paper);
    const clearOfSun = (spots: Spot[], gap: number): Spot[] =>
      spots.filter((spot) => Math.hypot(spot[0] - this.sun, spot[1] - y) > size + gap);
    if (hour === 'night') {
      const stars = this.row(30, 0, WIDTH, () => this.between(6, 95), 1, 3.4);
      this.fill(stamp(MOON_SHADE, [[this.sun, y, size]]), shade);
      this.fill(stamp(STAR, clearOfSun(stars, 12)), paper);
    } else {
      const clouds = this.row(4, -30, WIDTH + 30, () => this.between(40, 88), 20, 36);
      const birds = this.row(3, this.sun + 25, this.sun + 95, () => this.between(10, 28), 5, 8);
      this.fill(stamp(CLOUD, clearOfSun(clouds, 30)), mix(paper, glow, hour === 'day' ? 0 : 0.8));
      this.fill(stamp(BIRD, birds), this.tone(0.8));
    }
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
    this.fill(`M0 ${y}H${WIDTH}V${HEIGHT}H0Z`, colour);
    const path = times(7, (step): Spot => [
      this.sun + this.between(-9, 9),
      y + 4 + step * 6.5,
      20,
      this.between(14, 34) - step,
    ]);
    const ripples = this.row(8, 0, WIDTH, () => this.between(y + 5, HEIGHT), 8, 16);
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

  private ground(ridge: Ridge, colour: string): Ridge {
    const edge = times(WIDTH / 4 + 1, (step) => `${step * 4},${ridge(step * 4).toFixed(1)}`);
    this.fill(`M0,${HEIGHT} ${edge.join(' ')}V${HEIGHT}Z`, colour);
    return ridge;
  }

  private fill(path: string, colour: string): void {
    this.layers.push({ path, colour });
  }
}

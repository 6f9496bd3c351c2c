import type { Random } from '../../rules/random.ts';
import { BIRD, CLOUD, MOON_SHADE, STAR } from './figures.ts';
import type { Hour } from './hours.ts';
import { HEIGHT, oval, stamp, WIDTH, type Spot } from './outline.ts';
import { Painter } from './painter.ts';
import { mix, type Palette } from './palette.ts';

/** Paints in the wide frame of a month's picture. */
export class MonthPainter extends Painter {
  /** Where the subject stands. The sun keeps to the other side. */
  readonly focus = this.between(245, 305);
  readonly sun = this.between(75, 150);

  constructor(random: Random, palette: Palette) {
    super(random, palette, { left: 0, right: WIDTH, bottom: HEIGHT });
  }

  /** The sky's glow spreads in rings from the sun, or in bands from the horizon. */
  sky(hour: Hour, hasRings: boolean): void {
    const { sky, glow, paper, shade } = this.palette;
    const [y, size] = hour === 'dusk' ? [this.between(70, 84), 27] : [this.between(38, 52), 19];
    this.flood(0, sky);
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
}

import { CLOUD, MOON_SHADE, STAR } from './figures.ts';
import { sheer, type LandscapePainter } from './landscape-painter.ts';
import { skyLife } from './life.ts';
import { oval, times, type Spot } from './outline.ts';
import { mix } from './palette.ts';

const STEPS = 7;
const WISP = 'M-100,0Q-70,9 -44,8 -30,22 -4,17 14,24 34,11 70,10 100,0 0,-5 -100,0Z';

/** A landscape's sky. At dusk the sun sinks to `sunset`, as low as the place leaves it in view. */
export function sky(p: LandscapePainter, sunset: number): void {
  const sun: Spot = p.hour === 'dusk' ? [p.sun, sunset, 25] : [p.sun, p.between(52, 68), 17];
  const [x, y, size] = sun;
  airglow(p, sun);
  if (p.hour === 'night') {
    const stars = p.strew(80, 130, 6, 1.3, 2.8);
    const clear = stars.filter((star) => Math.hypot(star[0] - x, star[1] - y) > size + 12);
    p.print(STAR, sheer(p.light, 0.65), ...clear);
  } else clouds(p);
  skyLife(p, sun);
  p.fill(oval(x, y, size), p.light);
  if (p.hour === 'night') p.print(MOON_SHADE, p.palette.shade, sun);
}

/** Northern lights, for the cold places at night. */
export function aurora(p: LandscapePainter): void {
  if (p.hour !== 'night') return;
  const shift = p.between(0, 40);
  const hem = (x: number): number => 122 - 16 * Math.sin((x + shift) / 52) + 5 * Math.sin(x / 21);
  for (const height of [44, 26, 11]) {
    const top = (x: number): number => hem(x) - height * (1 + 0.6 * Math.sin(x / 37 - 0.4));
    p.ribbon(top, hem, sheer('#6dffc4', 0.16));
  }
}

/** The glow spreads in rings from the sun, or in bands from the horizon. */
function airglow(p: LandscapePainter, [x, y, size]: Spot): void {
  const { sky, glow } = p.palette;
  const tint = (step: number, falloff: number): string =>
    mix(sky, glow, 0.88 * ((step + 1) / STEPS) ** falloff);
  p.flood(0, sky);
  if (p.between(0, 1) < 0.5) {
    times(STEPS, (step) =>
      p.fill(oval(x, y, size + 8 + 8 * (STEPS - 1 - step) ** 1.8), tint(step, 2)),
    );
    for (const level of [136, 156, 174]) p.hills(0, level, 3, sheer(glow, 0.26));
  } else {
    times(STEPS, (step) => p.hills(0, 32 + step * 22, 4, tint(step, 1.5)));
    for (const reach of [20, 8])
      p.fill(oval(x, y, size + reach), sheer(mix(glow, p.light, 0.4), 0.2));
  }
}

function clouds(p: LandscapePainter): void {
  const [outline, size] = p.hour === 'day' ? [CLOUD, 26] : [WISP, 38];
  const colour = p.hour === 'day' ? p.light : mix(p.palette.glow, p.light, 0.3);
  const high: Spot = [p.between(34, 62), p.between(40, 66), size * p.between(0.85, 1.15)];
  const low: Spot = [p.between(-80, -56), p.between(124, 146), size * 0.8, -size];
  p.print(
    outline,
    sheer(colour, 0.4),
    low,
    ...p.wings(2, () => p.between(100, 150), size * 0.7, size * 1.3),
  );
  p.print(
    outline,
    sheer(colour, 0.72),
    high,
    ...p.wings(2, () => p.between(40, 90), size, size * 1.7),
  );
}

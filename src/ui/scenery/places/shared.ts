import type { LandscapePainter } from '../landscape-painter.ts';
import { oval, type Spot } from '../outline.ts';

export const GRASS =
  'M-16,-14Q-16,34 -44,66 -12,44 -5,6 -8,60 6,100 4,50 8,8 18,50 46,72 20,36 18,-14Z';
export const SMOKE =
  oval(0, 8, 7) + oval(9, 30, 12, 10) + oval(28, 56, 18, 14) + oval(62, 84, 26, 18);
export const SHOAL = 'M-100,0C-60,44 -30,100 10,100 50,100 70,36 100,0Z';

/** The sea's far side, with low land on the horizon. */
export function offing(p: LandscapePainter, horizon: number): void {
  p.print(
    SHOAL,
    p.haze,
    ...p.across(7, () => horizon, 10, 26).map(([x, y, height]): Spot => [x, y, height, 100]),
  );
  p.water(horizon);
}

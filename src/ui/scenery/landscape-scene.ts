import { seededRandom } from '../../rules/seeded-random.ts';
import { LandscapePainter, type Part } from './landscape-painter.ts';
import { birdLife } from './life.ts';
import { paletteOf } from './palette.ts';
import { balloons } from './places/balloons.ts';
import { desert } from './places/desert.ts';
import { island } from './places/island.ts';
import { lake } from './places/lake.ts';
import { lighthouse } from './places/lighthouse.ts';
import { meadow } from './places/meadow.ts';
import { mountains } from './places/mountains.ts';
import { ocean } from './places/ocean.ts';
import { railway } from './places/railway.ts';
import { sailing } from './places/sailing.ts';
import { savanna } from './places/savanna.ts';
import { windmill } from './places/windmill.ts';
import type { Scene } from './views.ts';

const PLACES = {
  mountains,
  balloons,
  windmill,
  sailing,
  meadow,
  lighthouse,
  desert,
  island,
  savanna,
  railway,
  lake,
  ocean,
};

export type Landscape = Readonly<{ parts: readonly Part[]; isMirrored: boolean }>;

export function landscapeOf({ place, hour, seed }: Scene): Landscape {
  const random = seededRandom(`landscape/${seed}`);
  const painter = new LandscapePainter(random, paletteOf(place, hour), hour);
  PLACES[place](painter);
  birdLife(painter);
  return { parts: painter.finish(), isMirrored: random() < 0.5 };
}

import { seededRandom } from '../../rules/seeded-random.ts';
import { HOURS } from './hours.ts';
import { MonthPainter } from './month-painter.ts';
import type { Layer } from './painter.ts';
import { paletteOf } from './palette.ts';
import { PLACE_NAMES } from './place-names.ts';
import { PLACES } from './month-places.ts';

/**
 * A month keeps its place from year to year, and the lie of the land is drawn by chance. The hour,
 * the sky and the side take turns, so that a month has the same three again only after twelve years.
 */
export function sceneOf(month: string): { layers: Layer[]; isMirrored: boolean } {
  const [year, number] = month.split('-').map(Number);
  const turn = year + number;
  const hour = HOURS[turn % HOURS.length];
  const place = PLACE_NAMES[number - 1];
  const painter = new MonthPainter(seededRandom(`picture/${month}`), paletteOf(place, hour));
  painter.sky(hour, turn % 4 < 2);
  PLACES[place](painter, painter.focus);
  return { layers: painter.layers, isMirrored: turn % 2 === 1 };
}

/** The places that the pictures show, in the order of the months whose picture and colours each has. */
export const PLACE_NAMES = [
  'mountains',
  'balloons',
  'windmill',
  'sailing',
  'meadow',
  'lighthouse',
  'desert',
  'island',
  'savanna',
  'railway',
  'lake',
  'ocean',
] as const;

export type PlaceName = (typeof PLACE_NAMES)[number];

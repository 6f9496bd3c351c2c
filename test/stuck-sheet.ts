/** The notation of a 1 to 19 board of this many cells, with no legal pair. */
export const stuck = (size) =>
  '12'
    .repeat(size)
    .slice(0, size)
    .match(/.{1,9}/g)
    .join('-');

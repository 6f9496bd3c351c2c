/** What Share hands over is one text, whose last line is the link. */
export function splitShared(whole) {
  const lines = whole.split('\n');
  return { text: lines.slice(0, -1).join('\n'), url: lines.at(-1) };
}

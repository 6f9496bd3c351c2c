/** Calendar dates as `2026-12-25`. Only their UTC arithmetic is used, so no time zone can shift one. */

const DAY_MS = 86_400_000;

function makeDate(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

/** Reads year, month and day. Gives undefined for a day that does not exist, such as 30 February. */
export function parseDate(text: string): string | undefined {
  const match = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text);
  if (!match) return undefined;
  const [year, month, day] = match.slice(1);
  const padded = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return makeDate(+year, +month, +day) === padded ? padded : undefined;
}

/** Days since 1970. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The date on the player's own calendar at a moment. */
export function localDate(time: number): string {
  const moment = new Date(time);
  return makeDate(moment.getFullYear(), moment.getMonth() + 1, moment.getDate());
}

/** `firstDay` runs from 1 for Monday to 7 for Sunday. */
export function startOfWeek(date: string, firstDay: number): string {
  return addDays(date, -((new Date(date).getUTCDay() - firstDay + 7) % 7));
}

/** The date in the time zone that is furthest ahead, 14 hours past UTC. */
export function latestDateOnEarth(time: number): string {
  return new Date(time + 14 * 3_600_000).toISOString().slice(0, 10);
}

/** Every date of the month that this one is in. */
export function daysOfMonth(date: string): string[] {
  const month = date.slice(0, 7);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  return dates.filter((each) => each.startsWith(month));
}

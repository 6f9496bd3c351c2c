export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;
export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const whole = (count: number): string => count.toLocaleString('en');

export function report(name: string, measured: string, target = ''): void {
  console.log(`| ${name} | ${measured} | ${target} |`);
}

export const spread = (times: readonly number[]): string =>
  `median ${ms(median(times))}, 99th percentile ${ms(percentile(times, 0.99))}`;

/**
 * Each subject's samples. They take turns, in an order that reverses every round, so that a change
 * in the machine's load falls on all alike.
 */
export async function interleave<Subject, Sample>(
  subjects: readonly Subject[],
  rounds: number,
  measure: (subject: Subject) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = subjects.map((): Sample[] => []);
  const turns = [...subjects.entries()];
  for (let round = 0; round < rounds; round++) {
    for (const [index, subject] of turns) samples[index].push(await measure(subject));
    turns.reverse();
  }
  return samples;
}

/** The median of the first samples, as a multiple of that of the second if there are any. */
export function reportRatio(name: string, samples: number[][], target = '', format = ms): void {
  const [value, other] = samples.map(median);
  if (other === undefined) return report(name, format(value));
  const ratio = (value / other).toFixed(2);
  report(name, `${ratio}x (${format(value)} against ${format(other)})`, target);
}

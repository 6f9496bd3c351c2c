export function percentile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const megabytes = (bytes) => `${(bytes / 2 ** 20).toFixed(1)} MB`;
export const ratio = (value, baseline) =>
  `${(value / baseline).toFixed(2)}x (${ms(value)} against ${ms(baseline)})`;

export function report(name, measured, target = '') {
  console.log(`| ${name} | ${measured} | ${target} |`);
}

import { html, type TemplateResult } from 'lit';

/** A level to draw across a chart, with its name. */
export type Rule = readonly [value: number, name: string];

/** A line through values from `low` to `high`. It has no words of its own, as figures stand beside it. */
export function plot(
  values: readonly number[],
  low: number,
  high: number,
  rules: readonly Rule[],
): TemplateResult {
  const share = (value: number): number => (value - low) / (high - low);
  const shown = values.length === 1 ? [values[0], values[0]] : values;
  const points = shown
    .map((value, index) => `${(100 * index) / (shown.length - 1)},${100 - 100 * share(value)}`)
    .join(' ');
  const longest = Math.max(0, ...rules.map(([, name]) => name.length));
  return html`<div class="plot" dir="ltr" .style=${`--names:${longest + 1}ch`}>
    <ul>
      ${rules.map(([value, name]) => html`<li .style=${`--height:${share(value)}`}><bdi>${name}</bdi></li>`)}
    </ul>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon points="0,100 ${points} 100,100" />
      <polyline points=${points} />
    </svg>
  </div>`;
}

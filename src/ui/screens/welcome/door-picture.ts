import { html, svg, type TemplateResult } from 'lit';
import type { RuleSet } from '../../../rules/rule-set.ts';

const CELL = 30;
const COLUMNS = 4;

/** Three rows each: the plain tiles, the lit ones, and a sign in an empty cell. */
const FALLING = {
  plain: '000050026481',
  lit: '037000000000',
  sign: 'M45 35v18m-6-6 6 6 6-6M75 35v18m-6-6 6 6 6-6',
};
const ADDED = { plain: '400258634000', lit: '019000000000', sign: 'M45 67v16m-8-8h16' };

function tiles(digits: string, look: string): TemplateResult {
  const cells = [...digits].flatMap((digit, cell) => (digit === '0' ? [] : cell));
  const xs = cells.map((cell) => ((cell % COLUMNS) + 0.5) * CELL);
  const ys = cells.map((cell) => (Math.floor(cell / COLUMNS) + 0.5) * CELL);
  return svg`<g class=${look}>
    <path d=${xs.map((x, index) => `M${x - 8} ${ys[index] - 8}h16v16h-16z`).join('')} />
    <text x=${xs.join()} y=${ys.join()}>${digits.replaceAll('0', '')}</text>
  </g>`;
}

/** What sets a game apart: numbers that fall into a gap, or numbers that are written again. */
export function doorPicture({ falls }: RuleSet): TemplateResult {
  const { plain, lit, sign } = falls ? FALLING : ADDED;
  return html`<svg viewBox="0 0 120 90" aria-hidden="true">
    ${tiles(plain, 'plain')}${tiles(lit, 'lit')}
    <path class="sign" d=${sign} />
  </svg>`;
}

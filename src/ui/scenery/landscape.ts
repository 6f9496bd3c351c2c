import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { adoptStyles } from '../adopt-styles.ts';
import { LightElement } from '../element.ts';
import { FRAME, STIRS, type Life, type Part } from './landscape-painter.ts';
import { landscapeOf, type Landscape } from './landscape-scene.ts';
import styles from './landscape.css?inline';
import type { Scene } from './views.ts';

adoptStyles(styles);

function differ(one?: Scene, other?: Scene): boolean {
  return one?.place !== other?.place || one?.hour !== other?.hour || one?.seed !== other?.seed;
}

/** A scene, filling its box from the bottom up. `--focus` says how far across the subject stands. */
@customElement('nm-landscape')
export class LandscapeView extends LightElement {
  @property({ attribute: false, hasChanged: differ }) scene?: Scene;
  @property({ attribute: false }) life: Life = 0;
  private landscape?: Landscape;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('aria-hidden', 'true');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('scene')) this.landscape = this.scene && landscapeOf(this.scene);
  }

  protected override render(): unknown {
    if (!this.landscape) return nothing;
    const { parts, isMirrored } = this.landscape;
    // A new scene gets new elements, so that its life starts from the beginning.
    return keyed(
      this.landscape,
      html`<svg viewBox="${FRAME.left} 0 ${FRAME.right - FRAME.left} ${FRAME.bottom}">
        <g transform=${isMirrored ? 'scale(-1 1)' : nothing}>
          ${parts.map((part) => this.renderPart(part))}
        </g>
      </svg>`,
    );
  }

  private renderPart({ layers, motion }: Part): TemplateResult[] | TemplateResult | typeof nothing {
    const paths = layers.map(
      ({ path, colour }) => svg`<path d=${path} .style=${`fill:${colour}`} />`,
    );
    if (!motion) return paths;
    const { name, pivot = [0, 0], life = 1, until = Infinity, delay = 0 } = motion;
    const isAlive = this.life >= life && this.life < until;
    if (!isAlive && !STIRS.some((stir) => stir === name)) return nothing;
    const style = `transform-origin:${pivot[0]}px ${pivot[1]}px;animation-delay:${delay}s`;
    return svg`<g class=${isAlive ? name : nothing} .style=${style}>${paths}</g>`;
  }
}

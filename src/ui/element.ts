import { LitElement, type PropertyDeclarations } from 'lit';
import type { App } from '../app/app.ts';

/** Names the fields whose change renders an element again. Decorators would cost 2% of the first load. */
export function reactive(...fields: string[]): PropertyDeclarations {
  return Object.fromEntries(fields.map((field) => [field, { attribute: false }]));
}

/** Renders without a shadow root, so that one stylesheet and ARIA's id references reach everywhere. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected send(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/** Renders again whenever the app has changed. */
export class AppElement extends LightElement {
  app!: App;
  private subscriptions: (() => void)[] = [];

  /** Starts listening while on the page, and gives the functions that stop it. */
  protected subscribe(): (() => void)[] {
    return [this.app.changed.listen(() => this.requestUpdate())];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.subscriptions = this.subscribe();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const stop of this.subscriptions) stop();
  }
}

import { html, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Screen } from '../../app/routing/screen.ts';
import { service, type Services } from '../contexts.ts';
import { View } from '../element.ts';
import './alerts.ts';
import { closeButton } from './buttons.ts';
import './dialog-frame.css';

interface DialogOptions {
  /** What stands beside the heading, in place of Close. */
  readonly corner?: TemplateResult;
  /** What stands before the heading. */
  readonly before?: TemplateResult;
  /** What fills the window behind it, in place of the dimmed game. */
  readonly behind?: TemplateResult;
  /** Its accessible name, where that is not its heading. */
  readonly name?: string;
  readonly ignoresBackdrop?: () => boolean;
}

/** The words on the button that a dialog was left by. Its place may differ when the player comes back. */
const leftBy = new WeakMap<Screen, string | null>();

/** A modal dialog with a heading, open for as long as it is on the page. */
@customElement('nm-dialog')
export class DialogFrame extends View {
  @service('screens') screens!: Services['screens'];
  @property() heading = '';
  /** A property, as light DOM has no slots. Its listeners do not get their own element as `this`. */
  @property({ attribute: false }) content: unknown;
  @property({ attribute: false }) options: DialogOptions = {};
  @query('dialog') dialog!: HTMLDialogElement;
  private screen!: Screen;

  protected override render(): TemplateResult {
    const dismiss = (): void => this.screens.dismiss();
    // The panel fills the dialog, so a click on the dialog itself is a click on its backdrop.
    const onClick = (event: Event): void => {
      leftBy.set(this.screen, (event.target as Element).textContent);
      if (event.target !== this.dialog) return;
      if (this.options.ignoresBackdrop?.()) event.preventDefault();
      else dismiss();
    };
    return html`${this.options.behind}
      <dialog
        aria-label=${this.options.name ?? this.heading}
        @close=${() => this.screens.back()}
        @click=${onClick}
      >
        <div class="panel">
          <div class="panel-head">
            ${this.options.before}
            <h2 tabindex="-1" ?autofocus=${!this.options.corner}>${this.heading}</h2>
            ${this.options.corner ?? closeButton(dismiss)}
          </div>
          <nm-alerts></nm-alerts>${this.content}
        </div>
      </dialog>`;
  }

  /** Escape or Android's Back closes it natively, but the screen may have stayed for all that. */
  protected override updated(): void {
    if (this.isConnected && !this.dialog.open && this.screens.screen) this.open();
  }

  private open(): void {
    // Focus goes to the heading unless a control asks for it, so a stray key presses nothing.
    this.dialog.showModal();
    this.screen = this.screens.screen!;
    const words = leftBy.get(this.screen);
    [...this.querySelectorAll('button')].find((each) => each.textContent === words)?.focus();
    const current = this.querySelector('.scrolls [aria-current="true"]');
    current?.scrollIntoView({ block: 'nearest' });
  }
}

export function dialog(
  heading: string,
  content: unknown,
  options: DialogOptions = {},
): TemplateResult {
  return html`<nm-dialog .heading=${heading} .content=${content} .options=${options}></nm-dialog>`;
}

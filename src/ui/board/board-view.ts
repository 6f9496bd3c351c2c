import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { t } from '../../i18n/locale.ts';
import { columnOf, rowCount, rowOf, rowsOf, type Board } from '../../rules/board.ts';
import { LightElement } from '../element.ts';
import './board.css';
import { cursorAfter } from './cursor.ts';
import { Motion, type BoardChange } from './motion.ts';
import { Pointer } from './pointer.ts';
import { Scroller } from './scroller.ts';

type SpokenMark = keyof typeof t.board.marks;

/** These are seen but not spoken. */
type SilentMark = 'trail' | 'partner' | 'losing' | 'mistake';

/** The cells that carry each mark. */
export type Marks = Partial<Record<SpokenMark | SilentMark, readonly number[]>>;

/** `from` is where a drag to the cell began. */
export type PickEvent = CustomEvent<{ readonly cell: number; readonly from?: number }>;

/**
 * The board as an ARIA grid. It knows no rules, and sends `pick` events. The controls
 * stay in place while their contents change, so focus survives gravity and a tap never misses.
 */
@customElement('nm-board')
export class BoardView extends LightElement {
  @property({ attribute: false }) board!: Board;
  @property({ attribute: false }) marks: Marks = {};
  /** Gives the selection's marks, with a finger perhaps on a cell. So a tap redraws only the board. */
  @property({ attribute: false }) selection?: (pressed?: number) => Marks;
  /** The cell under a finger that has yet to lift. */
  @state() pressed?: number;
  /** Digits to show faintly in cleared cells. */
  @property({ attribute: false }) ghosts?: readonly number[];

  /** Drawn beneath the tiles. */
  @property({ attribute: false }) underlay: unknown;
  /** Empty rows at the top to leave out of sight. They stay in the grid, and the cursor uncovers them. */
  @property({ attribute: false }) hiddenRows = 0;
  /** Set it to undefined to send it to its start. */
  @property({ attribute: false }) cursor?: number;
  @query('.well', true) well!: HTMLElement;
  @query('.grid', true) grid!: HTMLElement;
  @query('.overlay', true) overlay!: HTMLElement;

  private readonly scroller = new Scroller(this);
  private readonly motion = new Motion(this, this.scroller);
  readonly pointer = new Pointer(this, this.scroller);
  /** `marks`, with the selection's. */
  shown: Marks = {};
  private hadFocus = false;

  cellAt(cell: number): HTMLElement | undefined {
    const row = this.grid.children[rowOf(this.board, cell)] as Element | undefined;
    return row?.children[columnOf(this.board, cell)]?.firstElementChild as HTMLElement | undefined;
  }

  /** A tall board stays where it is scrolled to, until the cursor is moved. */
  override focus(options: FocusOptions = { preventScroll: true }): void {
    this.cellAt(this.cursor!)?.focus(options);
  }

  pick(cell: number, from?: number): void {
    this.cursor = cell;
    this.requestUpdate();
    // A drag leaves the focus where it began, and Space would pick that cell.
    if (from !== undefined) this.focus();
    this.dispatchEvent(new CustomEvent('pick', { detail: { cell, from } }));
  }

  /** Animates a change as soon as the board has been given its result. */
  expect(change: BoardChange): void {
    this.motion.expect(change);
  }

  steer(event: KeyboardEvent): void {
    const next = cursorAfter(this.board, this.cursor!, event);
    if (next === undefined) return;
    event.preventDefault();
    this.cursor = next;
    this.focus({});
  }

  protected override willUpdate(): void {
    const { cells } = this.board;
    const start = this.hiddenRows > 0 ? cells.findIndex(Boolean) : 0;
    this.cursor = Math.max(0, Math.min(this.cursor ?? start, cells.length - 1));
    this.shown = { ...this.selection?.(this.pressed), ...this.marks };
    this.hadFocus = this.contains(document.activeElement);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const pointedAt = ({ hint = [], played = [], followed = [] }: Marks = {}): number[] => [
      ...played,
      ...hint,
      ...followed,
    ];
    // On a tall board, what the coach points at may be out of sight.
    if (
      changed.has('marks') &&
      String(pointedAt(changed.get('marks'))) !== String(pointedAt(this.marks))
    )
      this.scroller.reveal(pointedAt(this.marks));
    // The row that held the focus may have closed up.
    if (this.hadFocus && !this.contains(document.activeElement)) this.focus();
  }

  protected override render(): TemplateResult {
    const { board } = this;
    const hidden = Math.min(this.hiddenRows, this.hadFocus ? rowOf(board, this.cursor!) : Infinity);

    return html`<div class="frame" dir="ltr">
      <div
        class="well"
        .style=${`--columns:${board.columns};--rows:${rowCount(board) - hidden};--hidden:${hidden}`}
      >
        <div class="sheet">
          ${this.underlay}
          <div
            class="grid"
            data-pans=${this.scroller.pans ?? nothing}
            role="grid"
            aria-label=${t.board.name}
            @focusin=${this.onFocus}
            @keydown=${this.steer}
          >
            ${this.renderRows()}
          </div>
          <div class="overlay" aria-hidden="true"></div>
        </div>
      </div>
      <div class="cues" aria-hidden="true">${this.scroller.renderCues()}</div>
    </div>`;
  }

  /** A tap changes a few rows of what may be hundreds, so only those are drawn again. */
  private renderRows(): unknown[] {
    const { board, cursor } = this;
    const marked: string[][] = [];
    for (const [mark, cells] of Object.entries(this.shown)) {
      for (const cell of new Set(cells)) (marked[cell] ??= []).push(mark);
    }
    return rowsOf(board).map((values, row) => {
      const first = row * board.columns;
      const inRow = (list?: readonly unknown[]): string | undefined =>
        list?.slice(first, first + values.length).join('/');
      const shown = [t, first, values.join(), inRow(marked), inRow(this.ghosts)];
      return guard(
        [...shown, rowOf(board, cursor!) === row && cursor],
        () =>
          html`<div role="row">
            ${values.map((_, column) => this.renderCell(first + column, marked[first + column]))}
          </div>`,
      );
    });
  }

  private renderCell(cell: number, marks: string[] = []): TemplateResult {
    const { board } = this;
    const value = board.cells[cell];
    const [row, column] = [rowOf(board, cell) + 1, columnOf(board, cell) + 1];
    const label = [
      value ? t.board.cell(value, row, column) : t.board.emptyCell(row, column),
      ...marks.map((mark) => t.board.marks[mark as SpokenMark]),
    ];
    const ghost = (!value && this.ghosts?.[cell]) || nothing;
    // VoiceOver on iOS ignores a gridcell's own label, but reads a control inside it.
    // Any space between these tags would be more nodes in every cell.
    // prettier-ignore
    return html`<div role="gridcell"><button
      class="cell ${value ? 'full' : 'empty'} ${marks.join(' ')}"
      aria-label=${label.filter(Boolean).join(', ')}
      tabindex=${cell === this.cursor ? 0 : -1}
      value=${cell}
    ><span class="tile" data-ghost=${ghost}>${value || ''}</span></button></div>`;
  }

  private onFocus({ target }: Event): void {
    this.cursor = Number((target as HTMLButtonElement).value);
  }
}

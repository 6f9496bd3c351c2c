import { html, noChange, nothing, type TemplateResult } from 'lit';
import { columnOf, rowCount, rowOf, rowsOf, type Board } from '../../rules/board.ts';
import { LightElement, reactive } from '../element.ts';
import { text } from '../messages/text.ts';
import { cursorAfter } from './cursor.ts';

/** The cells that carry each mark. A trail is seen but not spoken. */
export type Marks = Partial<Record<keyof typeof text.marks | 'trail', readonly number[]>>;

/**
 * The board as an ARIA grid. It knows no rules, and sends `pick` with a cell's number. The controls
 * stay in place while their contents change, so focus survives gravity and a tap never misses.
 */
export class BoardView extends LightElement {
  static override properties = reactive('board', 'marks', 'ghosts', 'cursor');

  board!: Board;
  marks: Marks = {};
  /** Digits to show faintly in cleared cells. */
  ghosts?: readonly number[];
  cursor = 0;
  private hadFocus = false;
  /**
   * What each row last showed, as a tap changes a few rows of what may be hundreds. Lit's `guard`
   * does the same, but the first load has no room for it.
   */
  private drawn: string[] = [];

  get grid(): HTMLElement {
    return this.querySelector('.grid')!;
  }

  cellAt(cell: number): HTMLElement | undefined {
    const row = this.grid.children[rowOf(this.board, cell)] as Element | undefined;
    return row?.children[columnOf(this.board, cell)] as HTMLElement | undefined;
  }

  override focus(): void {
    this.cellAt(this.cursor)?.focus();
  }

  steer(event: KeyboardEvent): void {
    const next = cursorAfter(this.board, this.cursor, event);
    if (next === undefined) return;
    event.preventDefault();
    this.cursor = next;
    this.focus();
  }

  protected override willUpdate(): void {
    this.cursor = Math.max(0, Math.min(this.cursor, this.board.cells.length - 1));
    this.hadFocus = this.contains(document.activeElement);
  }

  protected override updated(): void {
    // The row that held the focus may have closed up.
    if (this.hadFocus && !this.contains(document.activeElement)) this.focus();
  }

  protected override render(): TemplateResult {
    const { board, drawn } = this;
    this.drawn = [];
    const marked: string[][] = [];
    for (const [mark, cells] of Object.entries(this.marks)) {
      for (const cell of new Set(cells)) (marked[cell] ??= []).push(mark);
    }
    const rows = rowsOf(board).map((values, row) => {
      const first = row * board.columns;
      const end = first + values.length;
      const cursor = rowOf(board, this.cursor) === row && this.cursor;
      const ghosts = this.ghosts?.slice(first, end);
      this.drawn[row] = JSON.stringify([first, values, marked.slice(first, end), ghosts, cursor]);
      if (this.drawn[row] === drawn[row]) return noChange;
      return html`<div role="row">
        ${values.map((_, column) => this.renderCell(first + column, marked[first + column]))}
      </div>`;
    });
    return html`<div class="frame">
      <div class="well" .style=${`--columns:${board.columns};--rows:${rowCount(board)}`}>
        <div class="sheet">
          <div
            class="grid"
            role="grid"
            aria-label=${text.board}
            @click=${this.onClick}
            @focusin=${this.followTarget}
            @keydown=${this.steer}
          >
            ${rows}
          </div>
          <div class="overlay" aria-hidden="true"></div>
        </div>
      </div>
    </div>`;
  }

  private renderCell(cell: number, marks: string[] = []): TemplateResult {
    const { board } = this;
    const value = board.cells[cell];
    const label = [
      text.cell(value, rowOf(board, cell) + 1, columnOf(board, cell) + 1),
      ...marks.map((mark) => text.marks[mark as keyof typeof text.marks]),
    ];
    const ghost = (!value && this.ghosts?.[cell]) || nothing;
    // Any space around the tile would be two more nodes in every cell.
    // prettier-ignore
    return html`<button
      role="gridcell"
      class="cell ${value ? 'full' : 'empty'} ${marks.join(' ')}"
      aria-label=${label.filter(Boolean).join(', ')}
      tabindex=${cell === this.cursor ? 0 : -1}
      value=${cell}
    ><span class="tile" data-ghost=${ghost}>${value || ''}</span></button>`;
  }

  private followTarget({ target }: Event): boolean {
    const control = (target as Element).closest('button');
    if (control) this.cursor = Number(control.value);
    return !!control;
  }

  private onClick(event: Event): void {
    if (this.followTarget(event)) this.send('pick', this.cursor);
  }
}

customElements.define('nm-board', BoardView);

import { html, nothing, render, type ReactiveController, type TemplateResult } from 'lit';
import { rowCount, rowOf } from '../../rules/board.ts';
import { MORE_ICONS } from '../extras/more-icons.ts';
import { icon, ICONS } from '../icons.ts';
import type { BoardView } from './board-view.ts';

/** For a board taller than its frame: scrolls to what matters, and points to marks out of sight. */
export class Scroller implements ReactiveController {
  private readonly well: HTMLElement;
  private readonly cues = document.createElement('div');
  /** Measured when they change, so that a tap never has to wait for a layout. */
  private top = 0;
  private height = 0;
  cellWidth = 1;
  cellHeight = 1;

  constructor(private readonly view: BoardView) {
    this.well = view.querySelector('.well')!;
    this.cues.ariaHidden = 'true';
    this.cues.className = 'cues';
    this.well.after(this.cues);
    view.addController(this);
    this.well.addEventListener('scroll', () => this.measure(), { passive: true });
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(this.well);
    observer.observe(view.grid);
    this.measure();
  }

  hostUpdated(): void {
    const { reachable = [], hint = [], selected = [] } = this.view.marks;
    const marked = [...new Set([...reachable, ...hint, ...selected])];
    const above = marked.filter((cell) => this.sideOf(cell) < 0);
    const below = marked.filter((cell) => this.sideOf(cell) > 0);
    render(
      [this.cue('above', MORE_ICONS.up, above), this.cue('below', ICONS.down, below), this.gauge()],
      this.cues,
    );
  }

  /** Negative for a cell above the frame, positive for one below it, and 0 for one in sight. */
  sideOf(cell: number): number {
    const middle = (rowOf(this.view.board, cell) + 0.5) * this.cellHeight;
    if (!this.height) return 0;
    return middle < this.top ? -1 : Number(middle > this.top + this.height);
  }

  /** If they do not all fit, the first wins. */
  reveal(cells: readonly number[]): void {
    const rows = cells.map((cell) => rowOf(this.view.board, cell));
    let top = this.well.scrollTop;
    for (const row of rows.reverse()) {
      const lowest = (row + 1.5) * this.cellHeight - this.height;
      top = Math.min(Math.max(top, lowest), (row - 0.5) * this.cellHeight);
    }
    this.well.scrollTo({ top });
  }

  private cue(side: string, arrow: string, cells: number[]): TemplateResult | typeof nothing {
    if (cells.length === 0) return nothing;
    const digits = cells.map((cell) => this.view.board.cells[cell]).join(' ');
    // A pointer's shortcut only: the keyboard and a screen reader reach those cells directly.
    return html`<div class="cue ${side}" @click=${() => this.reveal(cells)}>
      ${icon(arrow)}${digits}
    </div>`;
  }

  /** Stands in for the scrollbar, for which nine columns leave no room. */
  private gauge(): TemplateResult | typeof nothing {
    const whole = rowCount(this.view.board) * this.cellHeight;
    if (whole <= this.height) return nothing;
    const style = `--top:${this.top / whole};--size:${this.height / whole};--half:${(this.view.board.columns * this.cellWidth) / 2}px`;
    return html`<i class="gauge" .style=${style}></i>`;
  }

  private measure(): void {
    const { board, grid } = this.view;
    const { width, height } = grid.getBoundingClientRect();
    this.top = this.well.scrollTop;
    this.height = this.well.clientHeight;
    this.cellWidth = width / board.columns;
    this.cellHeight = height / Math.max(rowCount(board), 1);
    this.hostUpdated();
  }
}

import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { rowCount, rowOf } from '../../rules/board.ts';
import { icon } from '../icons.ts';
import type { BoardView } from './board-view.ts';

/** For a board taller than its frame: scrolls to what matters, and points to marks out of sight. */
export class Scroller implements ReactiveController {
  /** Measured when they change, so that a tap never has to wait for a layout. */
  cellWidth = 1;
  cellHeight = 1;
  /** How a finger on the board may need to scroll it or the page. In other directions it can drag. */
  pans?: 'vertically' | 'freely';
  private scrolls = false;
  private top = 0;
  private height = 0;
  private observer?: ResizeObserver;
  /** What was asked for before there was a layout to find it in. */
  private toReveal: readonly number[] = [];

  private readonly remeasure = (): void => this.measure();

  constructor(private readonly view: BoardView) {
    view.addController(this);
  }

  hostUpdated(): void {
    if (this.observer) return;
    const { well, grid } = this.view;
    well.addEventListener('scroll', this.remeasure, { passive: true });
    this.observer = new ResizeObserver(this.remeasure);
    this.observer.observe(well);
    this.observer.observe(grid);
    visualViewport?.addEventListener('resize', this.remeasure);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    visualViewport?.removeEventListener('resize', this.remeasure);
  }

  /** How far down the board the frame's top edge is, in rows. */
  get topRow(): number {
    return this.top / this.cellHeight;
  }

  /** Negative for a cell above the frame, positive for one below it, and 0 for one in sight. */
  sideOf(cell: number): number {
    const middle = (rowOf(this.view.board, cell) + 0.5) * this.cellHeight;
    if (!this.scrolls) return 0;
    return middle < this.top ? -1 : Number(middle > this.top + this.height);
  }

  /** If they do not all fit, the first wins. */
  reveal(cells: readonly number[]): void {
    if (!this.view.hasAttribute('data-grows')) return;
    this.toReveal = this.height ? [] : cells;
    if (!this.height || cells.length === 0) return;
    this.measure();
    let { top } = this;
    for (const row of cells.map((cell) => rowOf(this.view.board, cell)).reverse()) {
      const lowest = (row + 1.5) * this.cellHeight - this.height;
      top = Math.min(Math.max(top, lowest), (row - 0.5) * this.cellHeight);
    }
    this.view.well.scrollTo({ top });
    this.top = this.view.well.scrollTop;
  }

  renderCues(): unknown {
    const whole = rowCount(this.view.board) * this.cellHeight;
    if (!this.scrolls) return nothing;
    const { reachable = [], hint = [], selected = [] } = this.view.shown;
    const marked = [...new Set([...reachable, ...hint, ...selected])];
    const above = marked.filter((cell) => this.sideOf(cell) < 0);
    const below = marked.filter((cell) => this.sideOf(cell) > 0);
    const half = (this.view.board.columns * this.cellWidth) / 2;
    // The gauge stands in for the scrollbar, for which nine columns leave no room.
    const gauge = `--top:${this.top / whole};--size:${this.height / whole};--half:${half}px`;
    return html`${this.renderCue('up', above)}${this.renderCue('down', below)}
      <i class="gauge" .style=${gauge}></i>`;
  }

  /** A pointer's shortcut only: the keyboard and a screen reader reach those cells directly. */
  private renderCue(side: 'up' | 'down', cells: number[]): TemplateResult | typeof nothing {
    if (cells.length === 0) return nothing;
    const digits = cells.map((cell) => this.view.board.cells[cell]).join(' ');
    return html`<div class="cue ${side}" @click=${() => this.reveal(cells)}>
      ${icon(side)}${digits}
    </div>`;
  }

  private measure(): void {
    const { board, grid, well } = this.view;
    const { pans, scrolls } = this;
    const { width, height } = grid.getBoundingClientRect();
    this.top = well.scrollTop;
    this.height = well.clientHeight;
    this.cellWidth = width / board.columns;
    this.cellHeight = height / Math.max(rowCount(board), 1);
    const isZoomed = (visualViewport?.scale ?? 1) > 1.01;
    const pageScrolls = document.documentElement.scrollHeight > (visualViewport?.height ?? 0) + 2;
    this.scrolls = this.view.hasAttribute('data-grows') && height > this.height;
    this.pans = isZoomed ? 'freely' : pageScrolls || this.scrolls ? 'vertically' : undefined;
    if (this.height && this.toReveal.length > 0) this.reveal(this.toReveal);
    if (scrolls || this.scrolls || pans !== this.pans) this.view.requestUpdate();
  }
}

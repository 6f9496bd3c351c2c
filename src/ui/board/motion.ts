import type { ReactiveController } from 'lit';
import { prefersStillness } from '../../platform/scheduling.ts';
import { columnOf, rowOf, type Board } from '../../rules/board.ts';
import type { Path } from '../../rules/paths.ts';
import type { Earnings, Shift } from '../../rules/rule-set.ts';
import type { BoardView } from './board-view.ts';
import * as frames from './frames.ts';
import { Overlay } from './overlay.ts';
import type { Scroller } from './scroller.ts';
import { segmentsOf, withReturns } from './segments.ts';
import { Timeline } from './timeline.ts';

/** A match, played or undone. It is described forwards either way. */
interface Match {
  readonly kind: 'match';
  readonly before: Board;
  readonly path: Path;
  readonly shifts: readonly Shift[];
  readonly closedRows: readonly number[];
  readonly earned?: Earnings;
  readonly chain?: number;
  readonly isUndo: boolean;
}

/** How the board came to be `board`: by a match, by copying its numbers, by a deal, or at a jump. */
export type BoardChange = { readonly board: Board } & (
  | Match
  | { readonly kind: 'copy'; readonly before: Board }
  | { readonly kind: 'arrive' }
  | { readonly kind: 'jump'; readonly lastPlayed?: readonly number[] }
);

/** A match, in milliseconds: the path draws, the pair pops, and the rest falls into the gap. */
const DRAW = { straight: 110, wrap: 240 };
const POP = 150;
const SWEEP = 340;
const FALL = 300;
/** Points rise by a share of a cell. */
const FLOAT = { duration: 800, rise: 0.5 };
/** Copies set off in reading order, all within `spread`. */
const COPY = { duration: 380, gap: 22, spread: 420 };
/** How long a still form is shown. */
const STILL = 1000;

/** Where a row's top edge is, once the closed rows above it have gone. */
function rowAfter(closedRows: readonly number[], row: number): number {
  return row - closedRows.filter((closed) => closed < row).length;
}

/**
 * Animates the board after it has already changed, so that input never waits. An undo is the
 * timeline of its move, run backwards, with no points.
 */
export class Motion implements ReactiveController {
  private readonly overlay: Overlay;
  private pending?: BoardChange;
  private timeline = new Timeline();
  private stillTimer?: number;
  /** Copies on their way, and the rows that they are going to. */
  private copying: Element[] = [];

  constructor(
    private readonly view: BoardView,
    private readonly scroller: Scroller,
  ) {
    this.overlay = new Overlay(view, scroller);
    view.addController(this);
  }

  expect(change: BoardChange): void {
    this.pending = change;
  }

  hostUpdated(): void {
    const change = this.pending;
    // A board that is only being shown is worked out afresh, and so is compared by its cells.
    if (!change || String(change.board.cells) !== String(this.view.board.cells)) return;
    this.pending = undefined;
    this.clear();

    if (change.kind === 'jump') return this.scroller.reveal(change.lastPlayed ?? []);
    if (change.kind !== 'match') {
      const first = change.kind === 'copy' ? change.before.cells.length : 0;
      this.scroller.reveal([first, change.board.cells.length - 1]);
    }
    if (prefersStillness()) this.showStill(change);
    else if (change.kind === 'match') this.match(change);
    else if (change.kind === 'copy') this.copy(change.before);
    else this.arrive();
  }

  private play(backwards = false, addUnseen?: () => void): void {
    void this.timeline.play(backwards, addUnseen).then((hasEnded) => hasEnded && this.clear());
  }

  private clear(): void {
    clearTimeout(this.stillTimer);
    this.timeline.cancel();
    this.timeline = new Timeline();
    this.overlay.clear();
    for (const element of this.copying.splice(0)) element.classList.remove('copying');
  }

  private showStill(change: BoardChange): void {
    const { board } = change;
    if (change.kind === 'match' && !change.isUndo) {
      for (const row of change.closedRows)
        this.overlay.add('seam', 0, rowAfter(change.closedRows, row));
      this.addPoints(change, 0);
    }
    if (change.kind === 'copy') {
      for (const { to } of this.copiesInSight(change.before)) {
        const [x, y] = [columnOf(board, to), rowOf(board, to)];
        this.overlay.add('copied', x, y);
      }
    }
    this.stillTimer = window.setTimeout(() => this.clear(), STILL);
  }

  private match(match: Match): void {
    const { before: board, path, shifts, closedRows, isUndo } = match;
    const { timeline, overlay } = this;
    const draw = path.wraps ? DRAW.wrap : DRAW.straight;
    const fallAt = draw + (closedRows.length > 0 ? SWEEP / 2 : POP / 2);
    const pair = [path.from, path.to].map((cell) => [
      cell,
      columnOf(board, cell),
      rowOf(board, cell),
    ]);

    for (const [cell, x, y] of pair) {
      timeline.add(overlay.addStandIn(board.cells[cell], x, y), frames.POP, draw, POP);
      if (isUndo) timeline.add(this.tileAt(cell), frames.POP, draw, POP);
    }
    for (const { from, to } of shifts) {
      const cell = isUndo ? from : to;
      if (this.scroller.sideOf(cell) !== 0) continue;
      const drop = (rowOf(board, to) - rowOf(board, from)) * this.scroller.cellHeight;
      const fall = isUndo ? frames.fall(0, drop) : frames.fall(-drop, 0);
      timeline.add(this.tileAt(cell), fall, fallAt, FALL);
    }
    this.play(isUndo, () => {
      this.drawPath(board, path, draw);
      for (const [, x, y] of pair)
        timeline.add(overlay.add('ring', x, y), frames.RING, draw, POP + FALL / 2);
      for (const row of closedRows)
        timeline.add(overlay.add('sweep', 0, row), frames.SWEEP, draw / 2, SWEEP);
      const float = frames.float(FLOAT.rise * this.scroller.cellHeight);
      for (const label of isUndo ? [] : this.addPoints(match, FLOAT.rise))
        timeline.add(label, float, draw + POP / 2, FLOAT.duration);
    });
  }

  /**
   * The pair's points are on one of its cells, and a row's on the side away from that. Where a row
   * has closed, they come to rest on the corners of the tiles that took its place, and hide no digit.
   */
  private addPoints(
    { before, path, closedRows, earned, chain = 0 }: Match,
    rise: number,
  ): HTMLElement[] {
    // On the cell's corner, where it hides no digit.
    if (chain > 1)
      return [
        this.overlay.addPoints(
          'for-chain',
          chain,
          columnOf(before, path.to) + 0.9,
          rowOf(before, path.to) + rise,
          rise,
        ),
      ];
    if (!earned) return [];
    const cell = this.scroller.sideOf(path.to) === 0 ? path.to : path.from;
    const [column, row] = [columnOf(before, cell), rowOf(before, cell)];
    const top = rowAfter(closedRows, row);
    const [x, y] = closedRows.includes(row) ? [column || 1, top + rise] : [column + 0.5, top + 0.5];
    const away = x < before.columns / 2 ? before.columns - 2 : 2;
    const labels = [this.overlay.addPoints('for-pair', earned.pair, x, y, rise)];
    if (closedRows.length === 0) return labels;
    const [points, seam] = [earned.row * closedRows.length, Math.min(...closedRows)];
    return [...labels, this.overlay.addPoints('for-row', points, away, seam + rise, rise)];
  }

  private drawPath(board: Board, path: Path, duration: number): void {
    const strokes = withReturns(segmentsOf(board, path));
    const each = duration / strokes.length;
    const whole = this.overlay.add(strokes.length > 1 ? 'path wraps' : 'path', 0, 0);
    strokes.forEach((segment, index) => {
      const isReturn = index % 2 === 1;
      const stroke = this.overlay.addLine(isReturn ? 'return' : 'stroke', segment, whole);
      this.timeline.add(stroke, isReturn ? frames.RETURN : frames.DRAW, index * each, each);
    });
    this.timeline.add(whole, frames.FADE_OUT, duration + POP / 3, POP / 2);
  }

  /** Each copy lifts off its number and glides to its cell. */
  private copy(before: Board): void {
    const { board, grid } = this.view;
    const { cellWidth, cellHeight } = this.scroller;
    const copies = this.copiesInSight(before);
    const gap = Math.min(COPY.gap, COPY.spread / copies.length);
    copies.forEach(({ from, to }, index) => {
      const x = (columnOf(board, from) - columnOf(board, to)) * cellWidth;
      const y = (rowOf(board, from) - rowOf(board, to)) * cellHeight;
      this.timeline.add(this.tileAt(to), frames.glide(x, y), index * gap, COPY.duration);
    });
    this.copying = copies.flatMap(({ to }) => [this.tileAt(to)!, grid.children[rowOf(board, to)]]);
    for (const element of this.copying) element.classList.add('copying');
    this.play();
  }

  private copiesInSight({ cells }: Board): Shift[] {
    return [...cells.keys()]
      .filter((cell) => cells[cell])
      .map((from, index) => ({ from, to: cells.length + index }))
      .filter(({ to }) => this.scroller.sideOf(to) === 0);
  }

  /** Row by row. */
  private arrive(): void {
    [...this.view.grid.children]
      .slice(0, 16)
      .forEach((row, index) => this.timeline.add(row, frames.FADE_IN, index * 22, 180));
    this.play();
  }

  private tileAt(cell: number): Element | null | undefined {
    return this.view.cellAt(cell)?.firstElementChild;
  }
}

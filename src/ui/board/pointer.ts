import type { ReactiveController } from 'lit';
import { columnOf, rowOf } from '../../rules/board.ts';
import type { BoardView } from './board-view.ts';
import type { Scroller } from './scroller.ts';

/** A browser sends its own click this soon after a release, if it sends one at all. */
const CLICK_FOLLOWS_MS = 500;
/** A finger that has moved less than this share of a cell was tapping, even if it crossed an edge. */
const DRAG_CELLS = 0.55;
/** A drag may overshoot the board by this share of a cell. Any further, and it is called off. */
const OVERSHOOT_CELLS = 0.75;
/** A row that shows only in the frame's own padding is not in sight. */
const FRAME_PX = 6;
/** A finger that has been down this long when another lands is only holding the phone. */
const RESTING_MS = 1000;

interface Press {
  readonly pointerId: number;
  readonly cell: number;
  readonly x: number;
  readonly y: number;
  readonly timeStamp: number;
}

function cellOf(target: EventTarget | null): number | undefined {
  const control = (target as Element | null)?.closest<HTMLButtonElement>('.grid .cell');
  return control ? Number(control.value) : undefined;
}

/** How far a point lies outside a span. */
function gap(point: number, from: number, to: number): number {
  return Math.max(from - point, point - to, 0);
}

/**
 * Turns fingers and the mouse into picks. A browser drops its clicks when two fingers overlap or one
 * slides, so this follows each pointer itself. A press only shows; its release picks, so a press that
 * turns into a scroll or a pinch changes nothing.
 */
export class Pointer implements ReactiveController {
  /** In the order that they landed. */
  private presses: Press[] = [];
  private releasedAt = -Infinity;
  /** Until its click, or a key, has come. */
  private releasedCell?: number;

  constructor(
    private readonly view: BoardView,
    private readonly scroller: Scroller,
  ) {
    view.addController(this);
  }

  hostConnected(): void {
    const { view } = this;
    view.addEventListener('pointerdown', (event) => this.onDown(event));
    view.addEventListener('click', (event) => this.onClick(event));
    view.addEventListener('keydown', () => (this.releasedCell = undefined));
    // A mouse may be let go anywhere.
    view.listenToWindow('pointerup', (event) => this.onUp(event));
    view.listenToWindow('pointercancel', ({ pointerId }) =>
      this.setPresses(this.presses.filter((press) => press.pointerId !== pointerId)),
    );
    view.addEventListener(
      'contextmenu',
      ({ pointerType }) => pointerType === 'touch' || this.setPresses([]),
    );
  }

  private setPresses(presses: Press[]): void {
    this.presses = presses;
    this.view.pressed = presses[0]?.cell;
  }

  private onDown({ target, button, pointerId, x, y, timeStamp }: PointerEvent): void {
    const cell = cellOf(target);
    if (cell === undefined || button !== 0) return;
    const recent = this.presses.filter((press) => timeStamp - press.timeStamp < RESTING_MS);
    this.setPresses([...recent, { pointerId, cell, x, y, timeStamp }]);
  }

  private onUp({ pointerId, x, y, timeStamp }: PointerEvent): void {
    const index = this.presses.findIndex((press) => press.pointerId === pointerId);
    if (index < 0) return;
    const earlier = this.presses.slice(0, index);
    const press = this.presses[index];
    this.setPresses(this.presses.slice(index + 1));
    this.releasedAt = timeStamp;
    this.releasedCell = press.cell;

    // Picks count in the order that the thumbs landed, whichever lifts first.
    for (const { cell } of earlier) this.view.pick(cell);
    const { cellWidth, cellHeight } = this.scroller;
    const hasMoved = Math.hypot((x - press.x) / cellWidth, (y - press.y) / cellHeight) > DRAG_CELLS;
    const to = hasMoved ? this.cellNear(x, y) : press.cell;
    if (to === press.cell) this.view.pick(to);
    // A drag that began on an empty cell carries nothing.
    else if (to !== undefined && this.view.board.cells[press.cell]) this.view.pick(to, press.cell);
  }

  /** The nearest cell in sight, if the point is on it or just past it. */
  private cellNear(x: number, y: number): number | undefined {
    const { board, grid, well } = this.view;
    const { cellWidth, cellHeight } = this.scroller;
    const [{ left, top }, frame] = [grid, well].map((part) => part.getBoundingClientRect());
    let nearest: number | undefined;
    let least = OVERSHOOT_CELLS;
    for (const cell of board.cells.keys()) {
      const cellLeft = left + columnOf(board, cell) * cellWidth;
      const cellTop = top + rowOf(board, cell) * cellHeight;
      const from = Math.max(cellTop, frame.top + FRAME_PX);
      const to = Math.min(cellTop + cellHeight, frame.bottom - FRAME_PX);
      const distance = Math.hypot(
        gap(x, cellLeft, cellLeft + cellWidth) / cellWidth,
        gap(y, from, to) / cellHeight,
      );
      if (from < to && distance < least) [nearest, least] = [cell, distance];
    }
    return nearest;
  }

  /** Keys and screen readers pick by a click. Some of the latter act out a press just before it. */
  private onClick({ target, detail, timeStamp }: MouseEvent): void {
    const cell = cellOf(target);
    const isSoon = timeStamp - this.releasedAt < CLICK_FOLLOWS_MS;
    const echoesRelease = isSoon && (detail > 0 || cell === this.releasedCell);
    this.releasedCell = undefined;
    if (cell !== undefined && !echoesRelease) this.view.pick(cell);
  }
}

import { formatNumber } from '../../i18n/format.ts';
import type { BoardView } from './board-view.ts';
import './motion.css';
import type { Scroller } from './scroller.ts';
import type { Segment } from './segments.ts';

/** Points stay this many cells clear of the frame, which would cut them off. */
const MARGIN = { side: 0.7, top: 0.35 };

/** What is drawn over the board for a moment, and takes no taps. Places are measured in cells. */
export class Overlay {
  constructor(
    private readonly view: BoardView,
    private readonly scroller: Scroller,
  ) {}

  clear(): void {
    this.view.overlay.replaceChildren();
  }

  add(className: string, x: number, y: number, parent = this.view.overlay): HTMLElement {
    const element = parent.appendChild(document.createElement('div'));
    element.className = className;
    element.style.left = `${x * this.scroller.cellWidth}px`;
    element.style.top = `${y * this.scroller.cellHeight}px`;
    return element;
  }

  addLine(className: string, [x1, y1, x2, y2]: Segment, parent?: HTMLElement): HTMLElement {
    const { cellWidth, cellHeight } = this.scroller;
    const [dx, dy] = [(x2 - x1) * cellWidth, (y2 - y1) * cellHeight];
    const line = this.add(className, x1, y1, parent);
    line.style.width = `${Math.hypot(dx, dy)}px`;
    line.style.rotate = `${Math.atan2(dy, dx)}rad`;
    return line;
  }

  /** A copy of a tile that the board no longer has. */
  addStandIn(value: number, x: number, y: number): HTMLElement {
    const copy = this.add('cell full selected', x, y);
    const tile = copy.appendChild(document.createElement('span'));
    tile.className = 'tile';
    tile.textContent = String(value);
    return copy;
  }

  /** Centred on the place, or as near it as leaves room to rise by `rise`. */
  addPoints(look: string, points: number, x: number, y: number, rise: number): HTMLElement {
    const label = this.add(
      `points ${look}`,
      Math.max(MARGIN.side, Math.min(x, this.view.board.columns - MARGIN.side)),
      Math.max(y, this.scroller.topRow + MARGIN.top + rise),
    );
    label.textContent = formatNumber(points);
    return label;
  }
}

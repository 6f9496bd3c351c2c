/** The rules written a second time, plainly and sharing no code, for the monkey to be checked against. */

function joined({ mode, columns, cells }, first, second) {
  const [a, b] = [Math.min(first, second), Math.max(first, second)];
  const down = Math.floor(b / columns) - Math.floor(a / columns);
  const across = (b % columns) - (a % columns);
  if (mode === 'ten') return down + Math.abs(across) === 1 ? [0] : [];

  const strides = [1];
  if (across === 0) strides.push(columns);
  if (mode !== 'paper' && down === Math.abs(across)) strides.push(columns + Math.sign(across));
  const between = (stride) =>
    cells.slice(a + 1, b).filter((_, index) => (index + 1) % stride === 0);
  return strides
    .map(between)
    .filter((gap) => !gap.some(Boolean))
    .map((gap) => gap.length);
}

export class Model {
  score = 0;
  pairs = 0;
  adds = 0;
  cursor = 0;
  /** In Classic: how long the chain was after each move. */
  chains = [];
  /** The pairs that were on offer one move ago, by the names of their tiles. */
  offered;

  constructor(mode, cells) {
    Object.assign(this, { mode, cells, columns: { classic: 7, ten: 3 }[mode] ?? 9 });
    // A tile is named after the cell that it began in.
    this.tiles = cells.map((_, cell) => cell);
  }

  isLegal(a, b) {
    const [x, y] = [this.cells[a], this.cells[b]];
    return (
      a !== b &&
      x &&
      y &&
      (x + y === 10 || (x === y && this.mode !== 'ten')) &&
      joined(this, a, b).length > 0
    );
  }

  get legalPairs() {
    return this.cells.flatMap((_, a) =>
      this.cells.flatMap((_, b) => (b > a && this.isLegal(a, b) ? [[a, b]] : [])),
    );
  }

  nameOf(pair) {
    return String(pair.map((cell) => this.tiles[cell]).sort());
  }

  get canAdd() {
    if (this.isCleared) return false;
    return this.mode === 'lines'
      ? this.adds < 5
      : this.mode === 'paper' && this.legalPairs.length === 0;
  }

  get isOver() {
    return this.legalPairs.length === 0 && !this.canAdd;
  }

  get isCleared() {
    return !this.cells.some(Boolean);
  }

  get figures() {
    return { Score: this.score, Moves: this.pairs };
  }

  /** Where the cursor is when the game is opened. */
  get home() {
    return 0;
  }

  get labels() {
    return this.cells.map((value, cell) => {
      const where = `row ${Math.floor(cell / this.columns) + 1}, column ${(cell % this.columns) + 1}`;
      let mark = cell === this.selected ? ', selected' : '';
      if (
        value &&
        !mark &&
        this.selected !== undefined &&
        joined(this, cell, this.selected).length > 0
      )
        mark = ', reachable';
      return `${value || 'empty'}, ${where}${mark}`;
    });
  }

  pick(cell) {
    this.cursor = cell;
    if (!this.cells[cell]) return;
    if (this.isLegal(this.selected, cell)) this.remove(this.selected, cell);
    else this.selected = cell === this.selected ? undefined : cell;
  }

  steer(down, across) {
    const column = (this.cursor % this.columns) + across;
    const next = this.cursor + down * this.columns + across;
    if (column >= 0 && column < this.columns && next in this.cells) this.cursor = next;
  }

  add() {
    if (this.canAdd)
      this.advance({ cells: [...this.cells, ...this.cells.filter(Boolean)], adds: this.adds + 1 });
  }

  undo() {
    if (this.before) this.become({ ...this.before, before: undefined });
  }

  remove(a, b) {
    let cells = this.cells.map((value, cell) => (cell === a || cell === b ? 0 : value));
    let points = { classic: 10, ten: 100, paper: 1 }[this.mode];
    const changes = {};
    if (this.mode === 'classic') {
      const isNew = this.offered && !this.offered.includes(this.nameOf([a, b]));
      changes.chains = [...this.chains, isNew ? this.chains.at(-1) + 1 : 1];
      changes.offered = this.legalPairs.map((pair) => this.nameOf(pair));
      const tiles = (changes.tiles = [...this.tiles]);
      for (let pass = 0; pass < 12; pass++) {
        for (let cell = 0; cell < 77; cell++) {
          if (cells[cell + 7]) continue;
          [cells[cell], cells[cell + 7]] = [0, cells[cell]];
          tiles[cell + 7] = tiles[cell];
        }
      }
    } else if (this.mode !== 'ten') {
      const rows = cells.join('').match(/.{1,9}/g);
      const kept = rows.filter((row) => row !== '000000000');
      cells = Array.from(kept.join(''), Number);
      points ??=
        (joined(this, a, b).includes(0) ? 1 : 4) +
        10 * (rows.length - kept.length) +
        (cells.some(Boolean) ? 0 : 150 + 500 * (5 - this.adds));
    }
    this.advance({ ...changes, cells, score: this.score + points, pairs: this.pairs + 1 });
  }

  advance(changes) {
    const { cells, score, pairs, adds, tiles, chains, offered } = this;
    this.become({ ...changes, before: { cells, score, pairs, adds, tiles, chains, offered } });
  }

  become(changes) {
    Object.assign(this, changes, { selected: undefined });
    this.cursor = Math.max(0, Math.min(this.cursor, this.cells.length - 1));
  }
}

function canBeCleared(cells, lost = new Set()) {
  if (!cells.some(Boolean)) return true;
  if (lost.has(String(cells))) return false;
  lost.add(String(cells));
  return new Model('classic', cells).legalPairs.some((pair) => {
    const next = new Model('classic', cells);
    next.remove(...pair);
    return canBeCleared(next.cells, lost);
  });
}

/** A puzzle of Ladder or Survival. `outcomes` has, for each one so far, whether it was solved. */
export class Trial extends Model {
  constructor(cells, hasLives, outcomes) {
    super('classic', cells);
    Object.assign(this, { start: cells, hasLives, outcomes, cursor: this.home });
  }

  get figures() {
    const solved = this.outcomes.filter(Boolean).length;
    return this.hasLives ? { Score: solved, Lives: this.lives } : { Solved: solved };
  }

  get lives() {
    return 3 - this.outcomes.filter((isSolved) => !isSolved).length;
  }

  get home() {
    return this.cells.findIndex(Boolean);
  }

  /** The first outcome of a puzzle is the one that counts. */
  decide(isSolved) {
    if (!this.isDecided) this.outcomes.push(isSolved);
    this.isDecided = true;
  }

  remove(a, b) {
    super.remove(a, b);
    if (this.isCleared) {
      this.before = undefined;
      this.decide(true);
    } else if (!canBeCleared(this.cells)) {
      this.undo();
      this.decide(false);
      this.isRefused = true;
    }
  }

  retry() {
    this.become({ cells: this.start, before: undefined });
    this.cursor = this.home;
  }
}

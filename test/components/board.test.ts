import { expect } from 'chai';
import { startGame, withMove } from '../../src/game/game.ts';
import { afterPaint } from '../../src/platform/scheduling.ts';
import { classic } from '../../src/rules/classic.ts';
import { lines } from '../../src/rules/lines.ts';
import { parseBoard } from '../../src/rules/notation.ts';
import { BoardView } from '../../src/ui/board/board-view.ts';
import { changeOf } from '../../src/ui/game/board-change.ts';
import '../english.ts';

async function mount(properties) {
  const view = Object.assign(new BoardView(), properties);
  view.style.cssText = 'display: block; width: 360px; height: 600px';
  document.body.replaceChildren(view);
  await view.updateComplete;
  return view;
}

async function press(view, key, modifiers = {}) {
  document.activeElement.dispatchEvent(
    new KeyboardEvent('keydown', { key, bubbles: true, ...modifiers }),
  );
  await view.updateComplete;
  return Number(document.activeElement.value);
}

const labels = (view) =>
  Array.from(view.querySelectorAll('[role=gridcell] > button'), (cell) => cell.ariaLabel);

describe('the board', () => {
  const board = { columns: 3, cells: [1, 0, 9, 7, 3, 0, 5] };

  it('names each cell, then its marks', async () => {
    const view = await mount({
      board,
      marks: { selected: [0], reachable: [2, 2], hint: [0, 2], trail: [1] },
    });
    expect(labels(view).slice(0, 4)).to.eql([
      '1, row 1, column 1, selected, hint',
      'empty, row 1, column 2',
      '9, row 1, column 3, reachable, hint',
      '7, row 2, column 1',
    ]);
    expect(view.querySelectorAll('[role=grid] > [role=row]')).to.have.length(3);
  });

  it('moves one tab stop by arrows, Home and End, and stops at the edges', async () => {
    const view = await mount({ board });
    view.focus();
    const visited = [];
    for (const key of [
      'ArrowLeft',
      'ArrowUp',
      'ArrowRight',
      'End',
      'ArrowRight',
      'ArrowDown',
      'ArrowDown',
      'Home',
    ]) {
      visited.push(await press(view, key));
    }
    expect(visited).to.eql([0, 0, 1, 2, 2, 5, 5, 3]);
    expect(await press(view, 'End', { ctrlKey: true })).to.equal(6);
    expect([...view.querySelectorAll('[tabindex="0"]')]).to.eql([document.activeElement]);
  });

  it('sends the cell that was clicked', async () => {
    const view = await mount({ board });
    const picks = [];
    view.addEventListener('pick', ({ detail }) => picks.push(detail.cell));
    view.cellAt(4).click();
    view.cellAt(2).click();
    expect(picks).to.eql([4, 2]);
  });

  it('keeps the focus when the focused row closes up', async () => {
    const view = await mount({ board, cursor: 6 });
    view.focus();
    view.board = { columns: 3, cells: [1, 9] };
    await view.updateComplete;
    expect(document.activeElement.ariaLabel).to.equal('9, row 1, column 2');
  });

  it('shows a ghost only in a cleared cell', async () => {
    const view = await mount({ board, ghosts: [1, 4, 9, 7, 3, 0, 5] });
    expect(Array.from(view.querySelectorAll('[data-ghost]'), (tile) => tile.dataset.ghost)).to.eql([
      '4',
    ]);
  });
});

describe('motion', () => {
  // The 3 ends a row and the 7 begins the next; the 5 stands on the 3.
  const before = startGame(classic, 'id', parseBoard(classic, '0000050-0000030-7124684'));
  const move = [75, 77];
  const { game: after, step } = withMove(before, move);

  /** Draws `to`, as far as the frame in which the tap is answered. */
  async function draw(type, from, to) {
    const view = await mount({ board: from.position.board });
    await afterPaint();
    view.expect(changeOf({ type, move, before: before.position, step }, to));
    view.board = to.position.board;
    await view.updateComplete;
    return view;
  }

  /** Draws `to`, and gives a function that stops the animation at a time. */
  async function animate(type, from, to) {
    const view = await draw(type, from, to);
    await afterPaint();
    const animations = document.getAnimations();
    const seek = (time) => animations.forEach((each) => (each.currentTime = time));
    return { view, animations, seek };
  }

  const top = (element) => Math.round(element.getBoundingClientRect().top);
  const tileTop = (view, cell) => top(view.cellAt(cell).firstElementChild);

  it('draws a wrap out of one edge and in at the other', async () => {
    const { view, seek } = await animate('move', before, after);
    seek(240);
    const [out, back] = Array.from(view.querySelectorAll('.stroke'), (each) =>
      each.getBoundingClientRect(),
    );
    const grid = view.grid.getBoundingClientRect();
    expect(out.right).to.be.above(grid.right);
    expect(back.left).to.be.below(grid.left);
    const between = view.querySelector('.return').getBoundingClientRect();
    expect(between.right).to.be.closeTo(out.right, 1);
    expect(between.left).to.be.closeTo(back.left, 1);
  });

  it('drops a tile from where it stood, while its control stays put, then tidies up', async () => {
    const { view, seek, animations } = await animate('move', before, after);
    const control = top(view.cellAt(75));
    expect(top(view.cellAt(68))).to.be.below(control);
    seek(0);
    expect([tileTop(view, 75), top(view.cellAt(75))]).to.eql([tileTop(view, 68), control]);
    await Promise.all(animations.map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
    expect(tileTop(view, 75)).to.equal(tileTop(view, 76));
    expect(view.querySelector('.overlay').children).to.have.length(0);
  });

  it('holds a tile where it stood until its fall has begun, and lets go if interrupted', async () => {
    const view = await draw('move', before, after);
    expect(view.cellAt(75).firstElementChild.getAnimations()).to.eql([]);
    expect(tileTop(view, 75)).to.equal(tileTop(view, 68));

    view.expect(changeOf({ type: 'resume' }, after));
    view.requestUpdate();
    await afterPaint();
    expect(tileTop(view, 75)).to.equal(tileTop(view, 76));
    expect(document.getAnimations()).to.eql([]);
  });

  it('runs backwards for an undo', async () => {
    const { view, seek } = await animate('undo', after, before);
    seek(0);
    expect(tileTop(view, 68)).to.equal(tileTop(view, 76));
    expect(getComputedStyle(view.cellAt(77).firstElementChild).opacity).to.equal('0');
  });
});

describe('the effects of Lines', () => {
  // The two 5s are all that is left of the middle row.
  const start = startGame(lines, 'id', parseBoard(lines, '102030405-000000055-370000008'));
  const before = { ...start, position: { ...start.position, stage: 120 } };

  async function animate(move, type = 'move') {
    const { game: after, step } = withMove(before, move);
    const [from, to] = type === 'move' ? [before, after] : [after, before];
    const view = await mount({ board: from.position.board });
    view.toggleAttribute('data-grows');
    await afterPaint();
    view.expect(changeOf({ type, move, before: before.position, step }, to));
    view.board = to.position.board;
    await view.updateComplete;
    await afterPaint();
    const animations = document.getAnimations();
    for (const each of animations) each.pause();
    const seek = (time) => animations.forEach((each) => (each.currentTime = time));
    return { view, seek };
  }

  const box = (element) => element.getBoundingClientRect();
  const points = (view) => Array.from(view.querySelectorAll('.points'), (each) => each.textContent);

  it('floats the points of a pair and of its row, and sweeps that row', async () => {
    const { view, seek } = await animate([16, 17]);
    expect(points(view)).to.eql(['120', '1,200']);
    const label = view.querySelector('.points');
    seek(225);
    const { top } = box(label);
    const sweep = box(view.querySelector('.sweep'));
    expect(sweep.top).to.be.closeTo(box(view.cellAt(9)).top, 1);
    expect(sweep.width).to.be.closeTo(box(view.grid).width, 1);
    seek(700);
    expect(box(label).top).to.be.below(top - 5);
    expect(getComputedStyle(label).opacity).to.equal('1');
  });

  it('gives no points for an undo', async () => {
    const { view } = await animate([16, 17], 'undo');
    expect([points(view), view.querySelectorAll('.sweep').length]).to.eql([[], 1]);
  });

  it('takes each copy from its number to its cell, which can be tapped all along', async () => {
    const { view, seek } = await animate('add');
    const place = (cell) =>
      [box(view.cellAt(cell).firstChild)].flatMap(({ x, y }) => [x, y]).map(Math.round);
    seek(0);
    expect([27, 28, 36].map(place)).to.eql([0, 2, 26].map(place));
    const { x, y } = box(view.cellAt(28));
    expect(document.elementFromPoint(x + 20, y + 20)).to.equal(view.cellAt(28));
    seek(2000);
    expect(place(28)[0]).to.equal(place(1)[0]);
  });
});

describe('a finger', () => {
  const board = { columns: 3, cells: [1, 2, 9, 7, 3, 4, 5] };

  async function touchable(shown = board) {
    const view = await mount({ board: shown });
    await afterPaint();
    const picks = [];
    view.addEventListener('pick', ({ detail }) => picks.push([detail.from, detail.cell].join()));
    /** `across` and `down` are in cells, from the middle of `cell`. */
    const send = (type, cell, { pointerId = 1, time = 0, across = 0, down = 0 } = {}) => {
      const { x, y, width, height } = view.cellAt(cell).getBoundingClientRect();
      const [clientX, clientY] = [x + width * (across + 0.5), y + height * (down + 0.5)];
      const event = new PointerEvent(type, { bubbles: true, pointerId, clientX, clientY });
      view.cellAt(cell).dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
    };
    return { picks, send };
  }

  for (const [rest, expected] of [
    [300, [',0', ',2']],
    [2000, [',2']],
  ]) {
    it(`that has been down for ${rest} ms makes the next tap pick ${expected.length}`, async () => {
      const { picks, send } = await touchable();
      send('pointerdown', 0);
      send('pointerdown', 2, { pointerId: 2, time: rest });
      send('pointerup', 2, { pointerId: 2, time: rest + 50 });
      send('pointerup', 0, { time: rest + 100 });
      expect(picks).to.eql(expected);
    });
  }

  it('that is slow to lift still picks', async () => {
    const { picks, send } = await touchable();
    send('pointerdown', 0);
    send('pointerup', 0, { time: 3000 });
    expect(picks).to.eql([',0']);
  });

  it('that drags from an empty cell picks nothing', async () => {
    const { picks, send } = await touchable({ columns: 3, cells: [0, 1, 9] });
    for (const cell of [0, 1]) {
      send('pointerdown', cell);
      send('pointerup', cell, { across: 1 });
    }
    expect(picks).to.eql(['1,2']);
  });

  it('that drags just past an edge picks the nearest cell, and further off picks none', async () => {
    const { picks, send } = await touchable();
    for (const [across, down] of [
      [1.9, 0],
      [-1.9, 0],
      [0, -1.9],
      [-1, 1.9],
      [1, 0.8],
      [2.6, 0],
    ]) {
      send('pointerdown', 4);
      send('pointerup', 4, { across, down });
    }
    expect(picks).to.eql(['4,5', '4,3', '4,1', '4,6', '4,5']);
  });
});

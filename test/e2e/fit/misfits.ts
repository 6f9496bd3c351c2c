/** Runs in the page, so it stands alone. Describes whatever overlaps or is cut off. */
export function misfits() {
  /** Boxes are rounded to pixels, and a letter's box has some air in it. */
  const SLACK = 1.5;
  const CONTROLS = 'button, input, select, summary';
  const root = document.documentElement;
  const dialog = document.querySelector('dialog[open]');
  const scope = dialog ?? document.querySelector('.screen:not([hidden])');
  const game = document.querySelector('nm-game');
  const faults = new Set();

  const remember = (find) => {
    const known = new Map();
    return (element) => known.get(element) ?? known.set(element, find(element)).get(element);
  };
  const styleOf = remember((element) => getComputedStyle(element));
  const boxOf = remember((element) => element.getBoundingClientRect());
  const inset = ({ left, right, top, bottom }, x, y) => ({
    left: left + x,
    right: right - x,
    top: top + y,
    bottom: bottom - y,
  });
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const passesSide = (box, frame) =>
    box.left < frame.left - SLACK || box.right > frame.right + SLACK;
  const passesEnd = (box, frame) =>
    box.top < frame.top - SLACK || box.bottom > frame.bottom + SLACK;

  /** Each line of a text, as high as its letters. */
  function linesOf(node) {
    const range = new Range();
    range.selectNode(node);
    const element = node.parentElement;
    const height = parseFloat(styleOf(element).fontSize) * 0.9;
    const name = `"${node.data.trim().slice(0, 24)}"`;
    const lines = [...range.getClientRects()];
    if (lines.length > 1) {
      // Chinese and Japanese break anywhere.
      for (const word of node.data.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]{2,}/gu)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const [first, second] = range.getClientRects();
        if (second?.top > first.top) faults.add(`"${word[0]}" is broken in two`);
      }
    }
    return lines.map((box) => ({ element, name, box: inset(box, 0, (box.height - height) / 2) }));
  }

  function piecesOf(node) {
    if (node instanceof Text) return node.data.trim() ? linesOf(node) : [];
    if (!(node instanceof HTMLElement) || node.matches('.unseen, [hidden]')) return [];
    if (node.matches('details:not([open]) > :not(summary)')) return [];
    if (node.matches('nm-board')) return numbersOf(node);
    const inside = node.matches('select') ? [] : [...node.childNodes].flatMap(piecesOf);
    if (!node.matches(CONTROLS)) return inside;
    const name = `[${node.ariaLabel ?? node.textContent.trim().replace(/\s+/g, ' ').slice(0, 24)}]`;
    // A clear border only widens the target.
    const { borderTopWidth } = styleOf(node);
    const box = inset(boxOf(node), parseFloat(borderTopWidth), parseFloat(borderTopWidth));
    const icons = [...node.querySelectorAll('.icon')].map((element) => ({
      element,
      name: `the icon of ${name}`,
      box: inset(boxOf(element), 2, 2),
    }));
    return [{ element: node, name, box, isControl: true }, ...icons, ...inside];
  }

  /** The part of a board that has numbers in sight. */
  function numbersOf(element) {
    const first = element.querySelector('.full');
    if (!first) return [];
    const { left, right, top, bottom } = boxOf(element.querySelector('.well'));
    const box = { left, right, top: Math.max(top, boxOf(first).top), bottom };
    return [{ element, name: 'the board', box }];
  }

  function checkBounds({ element, name, box }) {
    if (passesSide(box, { left: 0, right: root.clientWidth })) faults.add(`${name} is off screen`);
    for (let frame = element; frame !== scope; frame = frame.parentElement) {
      const { display, overflowY, backgroundColor } = styleOf(frame);
      if (display === 'inline' || display === 'contents') continue;
      const isDrawn = frame.matches(CONTROLS) || backgroundColor !== 'rgba(0, 0, 0, 0)';
      if (!isDrawn && overflowY === 'visible' && !frame.matches('.panel')) continue;
      if (passesSide(box, boxOf(frame)) || passesEnd(box, boxOf(frame)))
        faults.add(`${name} leaves its ${frame.className || frame.localName}`);
    }
  }

  // At the end, whatever sticks is back in its own place.
  const scroller = dialog ?? root;
  scroller.scrollTop = scroller.scrollHeight;
  const pieces = piecesOf(scope).filter(({ box }) => box.right > box.left);
  const holds = (outer, inner) =>
    outer.isControl && (outer.element.closest('label') ?? outer.element).contains(inner.element);
  pieces.forEach((piece, index) => {
    checkBounds(piece);
    for (const other of pieces.slice(0, index)) {
      if (meet(piece.box, other.box) && !holds(piece, other) && !holds(other, piece))
        faults.add(`${piece.name} overlaps ${other.name}`);
    }
  });
  if (dialog && passesEnd(boxOf(dialog), { top: 0, bottom: innerHeight }))
    faults.add('the dialog is off screen');
  if (scroller.scrollWidth > scroller.clientWidth) faults.add('it scrolls sideways');
  if (scope.closest('.makes-room') && meet(boxOf(dialog), numbersOf(game)[0].box))
    faults.add('the ending covers the numbers left');
  const cell = boxOf(game.querySelector('.cell'));
  if (cell.width > 2 * cell.height) faults.add('the tiles are squashed');
  const isCramped = styleOf(root).fontSize !== '16px' || Math.max(innerWidth, innerHeight) < 568;
  if (!dialog && !isCramped && root.scrollHeight > innerHeight + SLACK)
    faults.add('the page scrolls');
  scroller.scrollTop = 0;
  return [...faults];
}

/** Runs in the page, so it stands alone. Describes whatever overlaps, is cut off or is too small. */
export function misfits() {
  /** Boxes are rounded to pixels, and a letter's box has some air in it. */
  const SLACK = 1.5;
  const LEAST_TEXT = 14;
  const LABELS = 'button, dt, label, h2, h3';
  const CONTROLS = 'button, input, select, summary, textarea';
  const root = document.documentElement;
  const dialog = document.querySelector('dialog[open]');
  const screen = document.querySelector('.screen:not([hidden])');
  const scope = dialog ?? screen;
  const hasLargeText = getComputedStyle(root).fontSize !== '16px';
  const faults = new Set();

  // What is out of sight there keeps the size that it last had, until it is scrolled to.
  for (const { style } of scope.querySelectorAll('.gallery button'))
    style.contentVisibility = 'visible';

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

  /** Chinese breaks anywhere, and so may a sentence of Japanese, or a label that large text has outgrown. */
  function wordsOf({ data, parentElement }) {
    if (root.lang !== 'ja' || hasLargeText || !parentElement.closest(LABELS))
      return [...data.matchAll(/[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Arab}]{2,}/gu)].map((word) => ({
        segment: word[0],
        index: word.index,
      }));
    return [...new Intl.Segmenter('ja', { granularity: 'word' }).segment(data)];
  }

  /** Each line of a text, as high as its letters. */
  function linesOf(node) {
    const range = new Range();
    range.selectNode(node);
    const element = node.parentElement;
    const size = parseFloat(styleOf(element).fontSize);
    const height = size * 0.9;
    const name = `"${node.data.trim().slice(0, 24)}"`;
    const lines = [...range.getClientRects()];
    if (lines.length > 0 && size < LEAST_TEXT) faults.add(`${name} is only ${size} px`);
    for (const { segment, index } of lines.length > 1 ? wordsOf(node) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + segment.length);
      const [first, second] = range.getClientRects();
      if (segment.trim() && second?.top > first.top) faults.add(`"${segment}" is broken in two`);
    }
    return lines.map((box) => ({ element, name, box: inset(box, 0, (box.height - height) / 2) }));
  }

  function piecesOf(node) {
    if (node instanceof Text) return node.data.trim() ? linesOf(node) : [];
    if (!(node instanceof HTMLElement) || node.matches('[hidden]')) return [];
    if (styleOf(node).clipPath === 'inset(50%)') return [];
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
    for (
      let frame = element;
      frame !== scope && !frame.matches('main');
      frame = frame.parentElement
    ) {
      const { display, overflowY, backgroundColor } = styleOf(frame);
      if (display === 'inline' || display === 'contents') continue;
      const isDrawn = frame.matches(CONTROLS) || backgroundColor !== 'rgba(0, 0, 0, 0)';
      if (!isDrawn && overflowY === 'visible' && !frame.matches('.panel')) continue;
      if (passesSide(box, boxOf(frame)) || passesEnd(box, boxOf(frame)))
        faults.add(`${name} leaves its ${frame.className || frame.localName}`);
    }
  }

  const figures = dialog?.closest('nm-ending')?.querySelector('.figures');
  if (figures && !hasLargeText) {
    const { top } = dialog.querySelector('.pinned').getBoundingClientRect();
    if (figures.getBoundingClientRect().bottom > top + SLACK)
      faults.add('the figures are out of sight');
  }

  // At the end, whatever sticks is back in its own place.
  const scroller = dialog ?? root;
  scroller.scrollTop = scroller.scrollHeight;
  const alerts = dialog ? [] : [...document.querySelectorAll('main > nm-alerts')];
  const pieces = [...alerts, scope].flatMap(piecesOf).filter(({ box }) => box.right > box.left);
  // A card's lesser way in lies on the picture of its main one.
  const holds = ({ isControl, element }, inner) =>
    isControl &&
    ((element.closest('label') ?? element).contains(inner.element) ||
      (element.matches('.entry') && element.nextElementSibling?.contains(inner.element)));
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
  if (dialog?.closest('.lost') && meet(boxOf(dialog), numbersOf(screen)[0].box))
    faults.add('the ending covers the numbers left');
  const cell = boxOf(screen.querySelector('.cell'));
  if (Math.abs(cell.width - cell.height) > 0.1) faults.add('the cells are not square');
  for (const words of document.querySelectorAll('.alert p')) {
    if (boxOf(words).width < boxOf(words.parentElement).width / 2)
      faults.add('an alert is crushed by its buttons');
  }
  const isCramped = hasLargeText || Math.max(innerWidth, innerHeight) < 568;
  if (!dialog && !isCramped && root.scrollHeight > innerHeight + SLACK)
    faults.add('the page scrolls');
  scroller.scrollTop = 0;
  return [...faults];
}

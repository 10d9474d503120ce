// The texts on a page that cannot be read whole: clipped, outside their button, or broken mid-word.
() => {
  const SLACK = 2;
  const found = new Set();
  const outside = (inner, outer, low, high) =>
    inner[low] < outer[low] - SLACK || inner[high] > outer[high] + SLACK;

  /** A line's box is taller than its letters. */
  function ink({ left, right, top, bottom, height }) {
    return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
  }

  function isClipped(element, line) {
    let [across, down] = [true, true];
    for (let box = element; box && box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, position, display } = getComputedStyle(box);
      const room = box.getBoundingClientRect();
      // Text for screen readers alone.
      if (room.width <= 1 && overflowX !== 'visible') return false;
      across &&= !/auto|scroll/.test(overflowX);
      down &&= !/auto|scroll/.test(overflowY);
      const framed = box.matches('.button') && display !== 'inline';
      if (across && (framed || overflowX !== 'visible') && outside(line, room, 'left', 'right'))
        return true;
      if (down && (framed || overflowY !== 'visible') && outside(line, room, 'top', 'bottom'))
        return true;
      if (position === 'fixed') break;
    }
    return across && outside(line, { left: 0, right: innerWidth }, 'left', 'right');
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    const element = text.parentElement;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    // A map that is panned, or the start of something that the log has whole.
    if (element.closest('[data-pans], [data-abridged]')) continue;
    const hyphenated = getComputedStyle(element).hyphens === 'auto';
    for (const { index, 0: word } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      // After a soft hyphen, the word's first box is that hyphen.
      const lines = [...range.getClientRects()].slice(text.data[index - 1] === '\u00ad' ? -1 : 0);
      const broken = lines.length > 1 && !hyphenated;
      if (broken || lines.some((line) => isClipped(element, ink(line)))) found.add(text.data.trim());
    }
  }
  return [...found];
}

// Lists what is wrong with the Darwin's Journey table as it lies, and after each kind of first pick.
// `whole` asks that nothing scrolls and that every glowing thing is in view. Otherwise a section may
// be `screens` times as tall as the board, and the choice must be in view, if not all of it.
async ({ whole, screens }) => {
  const board = document.querySelector('main > .board');
  const all = (selector) =>
    [...board.querySelectorAll(selector)].filter((element) => element.getClientRects().length);
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.dataset.section ?? element.ariaLabel ?? element.textContent;
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = new Set();

  function inspect() {
    const parts = all('[data-plan] > *');
    parts.forEach((part, index) => {
      if (!within(box(part), box(board))) faults.add(`${name(part)} is off the board`);
      for (const other of parts.slice(0, index))
        if (overlap(box(part), box(other))) faults.add(`${name(part)} lies over ${name(other)}`);
      const most = whole ? part.clientHeight : screens * board.clientHeight;
      if (part.scrollHeight > most) faults.add(`${name(part)} is ${part.scrollHeight} px tall`);
    });
    for (const control of all('[data-action], [data-pick], button')) {
      const { width, height } = box(control);
      if (Math.min(width, height) < 31.99) faults.add(`${name(control)} is ${width}×${height}`);
    }

    const inView = [];
    for (const thing of all('[data-target="live"]')) {
      const { x, y, width, height } = box(thing);
      const middle = [x + width / 2, y + height / 2];
      const port = thing.closest('[aria-label="Sea chart"], [data-plan] > *');
      if (!within(whole ? box(thing) : new DOMRect(middle[0] - 3, middle[1] - 3, 6, 6), box(port)))
        continue;
      inView.push(thing);
      if (!thing.contains(document.elementFromPoint(...middle)))
        faults.add(`${name(thing)} is covered`);
    }
    // A piece that is in the tray is on the player's board too, and a claim has a button there.
    const choice = (thing) => thing.dataset.action ?? thing.dataset.pick;
    const seen = new Set(inView.map(choice));
    const offered = [...board.querySelectorAll('[data-target="live"]')].map(choice);
    const main = offered.filter((one) => !/^(claim|crew)[ :]/.test(one));
    const sought = whole || !main.length ? offered : main;
    const missing = sought.filter((one) => !seen.has(one));
    if (missing.length && (whole || missing.length === sought.length))
      faults.add(`out of view: ${missing}`);
  }

  await painted();
  inspect();
  const picks = all('[data-pick][data-target="live"]').map(({ dataset }) => dataset.pick);
  for (const pick of new Map(picks.map((one) => [one.split(':')[0], one])).values()) {
    const toggle = () => board.querySelector(`[data-pick="${pick}"]`).click();
    toggle();
    await painted();
    inspect();
    toggle();
    await Promise.resolve();
  }
  return [...faults];
};

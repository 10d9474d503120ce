// Reports each text with Latin words that a page shows, names or speaks. See pseudo.py.
(() => {
  if (document.contentType !== 'text/html') return;
  for (const name of ['ListFormat', 'RelativeTimeFormat', 'DateTimeFormat', 'NumberFormat']) {
    Intl[name] = new Proxy(Intl[name], {
      construct: (Format, [locale, options]) =>
        new Format(String(locale) === 'en-NZ' ? 'el' : locale, options),
    });
  }

  const NAMES = ['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  // The language switch names each language in its own words.
  const NOT_READ = 'script, style, code, select:has(option[lang]) option';
  const [known, fresh] = [new Set(), []];

  function note(text) {
    if (known.has(text) || !/[A-Za-z]{2}/.test(text ?? '')) return;
    known.add(text);
    fresh.push(text.trim());
  }

  function read(node) {
    if (node.nodeType === Node.TEXT_NODE && !node.parentElement?.closest(NOT_READ)) note(node.data);
    for (const name of NAMES) note(node.getAttribute?.(name));
    node.childNodes.forEach(read);
  }

  window.reportLatin = () => window.sawLatin(fresh.splice(0));

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName } of changes) {
      if (type === 'attributes') note(target.getAttribute(attributeName));
      else (type === 'childList' ? addedNodes : [target]).forEach(read);
    }
    if (fresh.length) window.reportLatin();
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: NAMES,
  });
})();

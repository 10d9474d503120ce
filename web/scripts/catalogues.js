// Reads the Fluent files in `locales/`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';

export const SOURCE_LANGUAGE = 'en';

export function folders(path) {
  const entries = readdirSync(path, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

export function languages() {
  const found = folders('locales');
  const wrong = found.find(
    (name) => !/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/.test(name),
  );
  if (wrong) throw new Error(`Name locales/${wrong} by a language tag, such as pt or pt-BR.`);
  return found;
}

const keyOf = ({ key }) => key.name ?? key.value;

/** What a message shows, selects on, and refers to. */
class Placeholders extends Visitor {
  shown = new Set();
  selects = [];
  references = new Set();

  visitVariableReference({ id }) {
    this.shown.add(id.name);
  }

  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  visitSelectExpression({ selector, variants }) {
    const variable = selector.arguments?.positional[0] ?? selector;
    if (variable.type === 'VariableReference') {
      this.selects.push({ name: variable.id.name, keys: variants.map(keyOf) });
    }
    for (const { value } of variants) this.visit(value);
  }
}

/** The messages and terms of one catalogue by id, and what is wrong with its files. */
export function readCatalogue(folder) {
  const [messages, faults] = [new Map(), []];
  for (const name of readdirSync(folder).filter((name) => name.endsWith('.ftl'))) {
    const file = join(folder, name);
    // As the browser decodes it: without the mark that some editors put first.
    const source = new TextDecoder().decode(readFileSync(file));
    if (source.includes('\ufffd')) faults.push(`${file} is not UTF-8`);
    for (const entry of parse(source, { withSpans: true }).body) {
      const at = `${file}:${source.slice(0, entry.span.start).split('\n').length}`;
      if (entry.type === 'Junk') faults.push(`${at}: ${entry.annotations[0].message}`);
      if (!entry.id) continue;
      const id = entry.type === 'Term' ? `-${entry.id.name}` : entry.id.name;
      if (messages.has(id)) faults.push(`${at}: ${id} is given twice`);
      if (!entry.value) faults.push(`${at}: ${id} has no text`);
      const found = new Placeholders();
      if (entry.value) found.visit(entry.value);
      const { shown, selects, references } = found;
      const variables = new Set([...shown, ...selects.map(({ name }) => name)]);
      messages.set(id, { at, shown, selects, references, variables });
    }
  }
  return { messages, faults };
}

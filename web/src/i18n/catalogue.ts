// A catalogue is one folder of Fluent files in `locales/<language>/`.
import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle';
import { list, number } from './format';
import { current } from './locale';
import type { Messages } from './messages';

/** A list reads "A, B and C", and a message selects on a boolean with `[true]`. */
type Value = string | number | boolean | readonly string[];
type Values = Record<string, Value>;
type Needs<Names> = [Names] extends [never] ? [] : [values: Record<Names & string, Value>];

/** `Ids` maps each message's id to the names of its placeholders. */
export interface Translate<Ids> {
  <Id extends keyof Ids & string>(id: Id, ...values: Needs<Ids[Id]>): string;
  /** For an id that a custom component file or a newer server may have made up. */
  find(id: string, values?: object): string | undefined;
}

/** Fluent's own would write a hyphen for a minus sign. */
class Figure extends FluentNumber {
  toString(): string {
    return number(this.value);
  }
}

const bundles = new Map<string, FluentBundle>();

export function setMessages(name: string, files: string[]): void {
  // The isolating marks would end up in whatever a player copies.
  const bundle = new FluentBundle(current.locale, { useIsolating: false });
  for (const file of files) bundle.addResource(new FluentResource(file));
  bundles.set(name, bundle);
}

function variable(value: unknown): FluentVariable {
  if (typeof value === 'number') return new Figure(value);
  return Array.isArray(value) ? list(value.map(String)) : String(value);
}

export function catalogue<Name extends keyof Messages>(name: Name): Translate<Messages[Name]> {
  function find(id: string, values: object = {}): string | undefined {
    const bundle = bundles.get(name);
    if (!bundle) throw new Error(`"${id}" is needed before the ${name} catalogue has loaded.`);
    const pattern = bundle.getMessage(id)?.value;
    if (!pattern) return undefined;
    const variables = Object.entries(values).map(([key, value]) => [key, variable(value)]);
    const errors: Error[] = [];
    const words = bundle.formatPattern(pattern, Object.fromEntries(variables), errors);
    for (const error of errors) console.error(`${name}, ${id}: ${error.message}`);
    return words;
  }

  function translate(id: string, values?: Values): string {
    const words = find(id, values);
    if (words === undefined) console.error(`The ${name} catalogue has no "${id}".`);
    return words ?? id;
  }

  return Object.assign(translate, { find }) as Translate<Messages[Name]>;
}

// Numbers, lists and dates, as the reader's locale writes them.
import { current } from './locale';

/** Making a formatter costs far more than using one, and a board formats thousands of numbers. */
function cached<Options, Format>(make: (options?: Options) => Format) {
  const made = new Map<string, Format>();
  return (options?: Options): Format => {
    const key = current.locale + JSON.stringify(options);
    if (!made.has(key)) made.set(key, make(options));
    return made.get(key)!;
  };
}

const numbers = cached(
  (options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(current.locale, options),
);
const lists = cached(
  (options?: Intl.ListFormatOptions) => new Intl.ListFormat(current.locale, options),
);

export const number = (value: number, options?: Intl.NumberFormatOptions) =>
  numbers(options).format(value).replace('-', '−');

export const signed = (value: number) => number(value, { signDisplay: 'always' });

export const percent = (share: number) => number(share, { style: 'percent' });

type Items = readonly (string | false | null | undefined)[];
const present = (items: Items) => items.filter((item): item is string => Boolean(item));

/** "A, B and C", without the items that are empty. */
export const list = (items: Items) => lists().format(present(items));

/** "A, B or C". */
export const either = (items: Items) => lists({ type: 'disjunction' }).format(present(items));

export const capital = (words: string) =>
  words.replace(/\p{L}|\p{N}/u, (first) => first.toLocaleUpperCase(current.locale));

export const compare = (a: string, b: string) => a.localeCompare(b, current.locale);

export const date = (seconds: number) =>
  new Intl.DateTimeFormat(current.locale, { dateStyle: 'medium' }).format(seconds * 1000);

/** "3 hours ago", or "yesterday". */
export const relative = (count: number, unit: Intl.RelativeTimeFormatUnit) =>
  new Intl.RelativeTimeFormat(current.locale, { numeric: 'auto' }).format(count, unit);

/** Makes a name such as `first_game` readable, where no catalogue can know it. */
export const sentenceCase = (name: string) => capital(name.replaceAll('_', ' '));

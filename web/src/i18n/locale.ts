// The language that this page speaks. It is set before anything shows, and a change reloads.
export const current = {
  /** The name of a folder in `locales/`. */
  language: 'en',
  /** For numbers, lists and dates: the language as the reader's region writes it. */
  locale: 'en',
};

export const base = (tag: string) => tag.split('-')[0];

export function setLanguage(language: string, preferred: readonly string[]): void {
  current.language = language;
  current.locale = preferred.find((tag) => base(tag) === base(language)) ?? language;
}

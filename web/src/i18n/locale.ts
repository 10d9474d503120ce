// The language that this page speaks. It is set before anything shows, and a change reloads.
export const current = {
  /** The name of a folder in `locales/`. */
  language: 'en',
  /** For numbers, lists and dates: the language as the reader's region writes it. */
  locale: 'en',
};

export const base = (tag: string) => tag.split('-')[0];

/** Chromium under a POSIX locale reports `en-US@posix`, which `Intl` refuses. */
function isWellFormed(tag: string): boolean {
  try {
    return Boolean(Intl.getCanonicalLocales(tag));
  } catch {
    return false;
  }
}

export function setLanguage(language: string, preferred: readonly string[]): void {
  current.language = language;
  current.locale =
    preferred.filter(isWellFormed).find((tag) => base(tag) === base(language)) ?? language;
}

// Which languages there are, and the download of one. Only the files' addresses are in the page.
import { setMessages } from './catalogue';
import { base, current, setLanguage } from './locale';

const files = Object.entries(
  import.meta.glob<string>(['/locales/*/*/*.ftl', '!**/notices/*'], {
    query: '?url',
    import: 'default',
    eager: true,
  }),
).map(([path, url]) => {
  const [language, name] = path.split('/').slice(2);
  return { language, name, url };
});

export const AUTOMATIC = 'auto';
export const LANGUAGES = [...new Set(files.map(({ language }) => language))];

/** The player's choice if this server has it, or else the best for the browser's settings. */
export function languageFor(choice: string): string {
  const wanted = choice === AUTOMATIC ? navigator.languages : [choice, ...navigator.languages];
  const fitting = wanted.flatMap((tag) => [
    LANGUAGES.find((language) => language === tag),
    LANGUAGES.find((language) => language === base(tag)),
    LANGUAGES.find((language) => base(language) === base(tag)),
  ]);
  return fitting.find(Boolean) ?? 'en';
}

async function download(language: string, catalogue: string): Promise<string[]> {
  const own = files.filter((file) => file.language === language && file.name === catalogue);
  return Promise.all(
    own.map(async ({ url }) => {
      const answer = await fetch(url);
      if (!answer.ok) throw new Error(`${url}: ${answer.status}`);
      return answer.text();
    }),
  );
}

export async function loadCatalogue(name: string): Promise<void> {
  setMessages(name, await download(current.language, name));
}

/** For before any page shows: a game words some things once, as it loads. */
export async function useLanguage(language: string): Promise<void> {
  const shell = await download(language, 'shell');
  setLanguage(language, navigator.languages);
  setMessages('shell', shell);
  document.documentElement.lang = language;
}

// The notices' catalogue. It is stored at install, since a push can come when the server is out of reach.
import { catalogue, setMessages } from '../i18n/catalogue';
import { setLanguage } from '../i18n/locale';

const STORE = 'wayfare-notices';
const files = import.meta.glob<string>('/locales/*/notices/push.ftl', {
  query: '?url',
  import: 'default',
  eager: true,
});
// The page registers the worker under an address that names its language.
const language = new URLSearchParams(location.search).get('language') ?? 'en';

export async function storeWords(): Promise<void> {
  const answer = await fetch(files[`/locales/${language}/notices/push.ftl`]);
  if (!answer.ok) throw new Error(`${answer.url}: ${answer.status}`);
  await (await caches.open(STORE)).put(language, answer);
}

export async function loadWords() {
  const store = await caches.open(STORE);
  if (!(await store.match(language))) await storeWords();
  setLanguage(language, navigator.languages);
  setMessages('notices', [await (await store.match(language))!.text()]);
  return catalogue('notices');
}

// Runs a reader over games in each language. See darwin_words.py, which puts `reader` before this.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { createServer } from 'vite';

const GAME = 'darwins-journey';
// One server is one module graph, so the game sees the catalogue that is set here.
const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { setLanguage } = await vite.ssrLoadModule('/src/i18n/locale.ts');
const { setMessages } = await vite.ssrLoadModule('/src/i18n/catalogue.ts');
const read = await reader((file) => vite.ssrLoadModule(`/src/games/${GAME}/${file}.ts`));

const games = await json(process.stdin);
const [results, errors] = [{}, new Set()];
console.error = (error) => errors.add(error);
for (const language of readdirSync('locales')) {
  const folder = `locales/${language}/${GAME}`;
  if (!existsSync(folder)) continue;
  const files = readdirSync(folder).map((file) => readFileSync(`${folder}/${file}`, 'utf8'));
  setLanguage(language, ['en-GB']);
  setMessages(GAME, files);
  results[language] = games.map(read);
}
console.log(JSON.stringify({ results, errors: [...errors] }));
await vite.close();

// Prints the English messages' ids and placeholders as types, so that a wrong call fails the check.
import { folders, readCatalogue, SOURCE_LANGUAGE } from './catalogues.js';

const root = `locales/${SOURCE_LANGUAGE}`;
const quoted = (text) => JSON.stringify(text);

console.log('export interface Messages {');
for (const name of folders(root)) {
  console.log(`  ${quoted(name)}: {`);
  for (const [id, { variables }] of readCatalogue(`${root}/${name}`).messages) {
    console.log(`    ${quoted(id)}: ${[...variables].map(quoted).join(' | ') || 'never'};`);
  }
  console.log('  };');
}
console.log('}');

// Fails on a message that is broken, unused or untranslated, or whose placeholders have changed.
// Usage: node scripts/check-messages.js [LANGUAGE...]
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { folders, languages, readCatalogue, SOURCE_LANGUAGE } from './catalogues.js';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];

const isPlural = ({ keys }) => keys.every((key) => PLURAL_FORMS.includes(key) || /^-?\d/.test(key));

function without(some, others) {
  const gone = new Set(others);
  return [...some].filter((one) => !gone.has(one));
}

function codeThatUses(catalogue) {
  const own = { shell: /^(?!games\/.+\/|worker\/)/, notices: /^worker\// }[catalogue];
  return readdirSync('src', { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => /(?<!\.d)\.(ts|svelte)$/.test(path))
    .filter((path) => own?.test(path) ?? path.startsWith(`games/${catalogue}/`))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join('\n');
}

/** Code names a message in full, or by a template whose holes each stand for one code. */
function unused(catalogue, messages) {
  const code = codeThatUses(catalogue);
  const named = new Set([...code.matchAll(/['"]([\w-]+)(?=['"])/g)].map(([, id]) => id));
  const templates = [...code.matchAll(/\bt(?:\.find)?\(\s*`(\w[\w-]*\$\{[^`]*)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '[\\w-]+')}$`),
  );
  for (const { references } of messages.values()) references.forEach((id) => named.add(id));
  return [...messages]
    .filter(([id]) => !named.has(id) && !templates.some((template) => template.test(id)))
    .map(([id, { at }]) => `${at}: ${id} is not used`);
}

function* differences(message, source, language) {
  for (const name of without(source.shown, message.shown)) yield `does not show $${name}`;
  const codes = source.selects.filter((select) => !isPlural(select));
  for (const name of without(message.variables, source.variables)) yield `is not given $${name}`;
  const keysOf = (selects, name) =>
    new Set(selects.filter((select) => select.name === name).flatMap(({ keys }) => keys));
  for (const name of new Set(codes.map(({ name }) => name))) {
    const [known, own] = [keysOf(codes, name), keysOf(message.selects, name)];
    if (message.shown.has(name) && !source.shown.has(name)) yield `shows the code $${name}`;
    for (const key of without(known, own)) yield `has no [${key}] for $${name}`;
    for (const key of without(own, known)) yield `has [${key}], which $${name} never is`;
  }
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  for (const { name, keys } of message.selects) {
    if (codes.some((code) => code.name === name)) continue;
    const words = keys.filter((key) => !/^-?\d/.test(key));
    for (const key of without(words, forms)) yield `has [${key}], not a plural form in ${language}`;
  }
}

function* faultsOf(language, catalogue, english) {
  const folder = `locales/${language}/${catalogue}`;
  if (!existsSync(folder)) return yield `${folder} is missing`;
  const { messages, faults } = readCatalogue(folder);
  yield* faults;
  if (language === SOURCE_LANGUAGE) yield* unused(catalogue, messages);
  for (const id of without(english.keys(), messages.keys())) {
    yield `${folder}: ${id} is missing (${english.get(id).at})`;
  }
  for (const [id, message] of messages) {
    const say = (fault) => `${message.at}: ${id} ${fault}`;
    for (const other of message.references) {
      if (!messages.has(other)) yield say(`refers to ${other}, which is missing`);
    }
    if (english.has(id)) yield* [...differences(message, english.get(id), language)].map(say);
    // A translator may add terms of their own.
    else if (!id.startsWith('-')) yield say('is not in the English catalogue');
  }
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : languages();
const faults = folders(`locales/${SOURCE_LANGUAGE}`).flatMap((catalogue) => {
  const english = readCatalogue(`locales/${SOURCE_LANGUAGE}/${catalogue}`).messages;
  return wanted.flatMap((language) => [...faultsOf(language, catalogue, english)]);
});
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;

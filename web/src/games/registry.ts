// Finds a game's folder by the game's name. Nothing of it loads before it is needed.
import type { Component } from 'svelte';
import type { GameListing } from '../api/types';
import { t } from '../i18n';
import { loadCatalogue } from '../i18n/load';
import type { Frame, GameModule } from './contract';

/** The shell passes views, boards and events along without looking inside. */
export type AnyGame = GameModule<unknown, unknown, unknown>;
export type AnyFrame = Frame<unknown, unknown, unknown>;

const GENERIC = 'generic';
const games = import.meta.glob<AnyGame>('./*/index.ts', { import: 'default' });
const covers = import.meta.glob<Component>('./*/Cover.svelte', { import: 'default' });
const loaded: Record<string, Promise<AnyGame>> = {};

/** A game with no folder has only the English that it came with. */
export const summaryOf = ({ name, summary }: GameListing) => t.find(`summary-${name}`) ?? summary;

export const designersOf = ({ name, designers }: GameListing) =>
  t.find(`designers-${name}`) ?? designers;

async function load(folder: string): Promise<AnyGame> {
  // First, so that a game's modules can word their constants as they load.
  await loadCatalogue(folder);
  return games[`./${folder}/index.ts`]();
}

export function loadGame(name: string): Promise<AnyGame> {
  const folder = `./${name}/index.ts` in games ? name : GENERIC;
  loaded[folder] ??= load(folder).catch((cause) => {
    delete loaded[folder];
    // The files are gone if the server was upgraded while this page stayed open.
    throw new Error(t('game-not-loaded'), { cause });
  });
  return loaded[folder];
}

export function loadCover(name: string): Promise<Component> {
  return (covers[`./${name}/Cover.svelte`] ?? covers[`./${GENERIC}/Cover.svelte`])();
}

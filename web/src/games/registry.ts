// Finds a game's folder by the game's name. Only its summary loads before it is needed.
import type { Component } from 'svelte';
import type { GameListing } from '../api/types';
import { text } from '../shell/text';
import type { Frame, GameModule } from './contract';

/** The shell passes views, boards and events along without looking inside. */
export type AnyGame = GameModule<unknown, unknown, unknown>;
export type AnyFrame = Frame<unknown, unknown, unknown>;

const GENERIC = 'generic';
const games = import.meta.glob<AnyGame>('./*/index.ts', { import: 'default' });
const covers = import.meta.glob<Component>('./*/Cover.svelte', { import: 'default' });
const summaries = import.meta.glob<string>('./*/summary.ts', { import: 'default', eager: true });

/** A game with no folder has only the English that it came with. */
export function summaryOf({ name, summary }: GameListing): string {
  return summaries[`./${name}/summary.ts`] ?? summary;
}

export function loadGame(name: string): Promise<AnyGame> {
  const load = games[`./${name}/index.ts`] ?? games[`./${GENERIC}/index.ts`];
  // The file is gone if the server was upgraded while this page stayed open.
  return load().catch((cause) => {
    throw new Error(text.errors.gameFile, { cause });
  });
}

export function loadCover(name: string): Promise<Component> {
  return (covers[`./${name}/Cover.svelte`] ?? covers[`./${GENERIC}/Cover.svelte`])();
}

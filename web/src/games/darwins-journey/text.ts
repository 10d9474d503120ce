// The words that take logic to choose. The rest come straight from `messages.ts`.
export * from './text/alfred';
export * from './text/effects';
export * from './text/log';
export * from './text/moves';
export * from './text/names';
export * from './text/promises';
export * from './text/rules';
export * from './text/standings';
export * from './text/tips';

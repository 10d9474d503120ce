// This game's part of the text catalogue.
export * from './text/alfred';
export * from './text/effects';
export * from './text/log';
export * from './text/moves';
export * from './text/names';
export * from './text/rules';
export * from './text/table';
export * from './text/tips';

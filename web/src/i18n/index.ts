import { catalogue } from './catalogue';

/** Words everything outside a game's folder. It cannot be called while a module loads. */
export const t = catalogue('shell');

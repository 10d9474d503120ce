import { SvelteSet } from 'svelte/reactivity';

/** Those that lie over the page now. */
export const openDialogs = new SvelteSet<HTMLDialogElement>();

let path = $state(location.pathname);
let search = $state(location.search);

function follow(): void {
  [path, search] = [location.pathname, location.search];
}

addEventListener('popstate', follow);

export const router = {
  get path() {
    return path;
  },
  /** As it was on arriving. */
  get search() {
    return search;
  },
};

/** With `replace`, Back does not return to the page that was left. */
export function go(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', address);
  follow();
  scrollTo(0, 0);
}

/** Follows a plain click on one of our own links without loading the page again. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || link.origin !== location.origin || link.hasAttribute('download')) return;
  if (link.hash && link.pathname === location.pathname) return;
  event.preventDefault();
  go(link.href);
}

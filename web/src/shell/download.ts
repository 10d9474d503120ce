// A browser prefers the server's file name, which is English, to a link's own.
import { ApiError } from '../api/errors';
import { t } from '../i18n';
import { complain } from './notices.svelte';

const KEPT_MS = 60_000;

async function save(address: string, name: string): Promise<void> {
  const answer = await fetch(address).catch(() => null);
  if (!answer?.headers.has('wayfare-client')) throw new Error(t('error-unreachable'));
  if (!answer.ok) throw ApiError.of(await answer.json());
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** For a link's click: saves its file under the name in its `download`. */
export function saveLink(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  event.preventDefault();
  save(event.currentTarget.href, event.currentTarget.download).catch(complain);
}

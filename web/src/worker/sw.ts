// Shows push notices while no page is open. It answers no request, so it can never serve a stale client.
import type { Schemas } from '../api/types';
import { loadWords, storeWords } from './words';

const worker = self as unknown as ServiceWorkerGlobalScope;

async function openTable(table: string): Promise<void> {
  const path = `/t/${encodeURIComponent(table)}`;
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = pages.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

async function renew(old: PushSubscription): Promise<void> {
  const { endpoint, keys } = (
    await worker.registration.pushManager.subscribe(old.options)
  ).toJSON();
  await fetch('/api/me/push', { method: 'PUT', body: JSON.stringify({ endpoint, keys }) });
}

async function show({ kind, table, game, title, name }: Schemas['PushMessage']): Promise<void> {
  const t = await loadWords().catch(() => null);
  // The tag keeps one notice for each table, and `renotify` makes its replacement sound.
  const options = {
    body: t && title ? t('titled-table', { title, game }) : game,
    tag: table,
    renotify: true,
    icon: '/icon-192.png',
  };
  const headline = t && (name ? t('challenger', { name }) : t(`headline-${kind}`));
  await worker.registration.showNotification(headline ?? 'Wayfare', options);
}

worker.addEventListener('install', (event) => {
  void worker.skipWaiting();
  // A failure must not stop the install. The first push tries again.
  event.waitUntil(storeWords().catch(() => {}));
});

worker.addEventListener('push', (event) => event.waitUntil(show(event.data!.json())));

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

worker.addEventListener('pushsubscriptionchange', (event) => {
  if (event.oldSubscription) event.waitUntil(renew(event.oldSubscription));
});

// Shows push notices while no page is open. It caches nothing, so it can never serve a stale client.
import type { Schemas } from '../api/types';
import { text } from './text';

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

worker.addEventListener('install', () => void worker.skipWaiting());

worker.addEventListener('push', (event) => {
  const { kind, table, game, title, name }: Schemas['PushMessage'] = event.data!.json();
  // The tag keeps one notice for each table, and `renotify` makes its replacement sound.
  const options = {
    body: text.table(game, title),
    tag: table,
    renotify: true,
    icon: '/icon-192.png',
  };
  const headline = name ? text.challenger(name) : text[kind];
  event.waitUntil(worker.registration.showNotification(headline, options));
});

worker.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openTable(event.notification.tag));
});

worker.addEventListener('pushsubscriptionchange', (event) => {
  if (event.oldSubscription) event.waitUntil(renew(event.oldSubscription));
});

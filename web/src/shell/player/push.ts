// This device's notices, which reach it through the service worker while no page is open.
import { api } from '../../api/client';
import { except } from '../../api/errors';
import workerUrl from '../../worker/sw?worker&url';
import { settings } from '../device';
import { offered } from '../server';
import { ensurePlayer, player } from './me.svelte';

/** Browsers keep these for https and localhost, and an iPhone for an app on its home screen. */
export const canNotify = isSecureContext && 'Notification' in window;

let worker: Promise<ServiceWorkerRegistration | undefined> | undefined;
let subscribed = false;

/** Under a new address the browser installs the worker again, and keeps its subscription. */
export function startWorker(language: string): void {
  // A private window may refuse one.
  worker = navigator.serviceWorker?.register(`${workerUrl}?language=${language}`).then(
    () => navigator.serviceWorker.ready,
    () => undefined,
  );
}

export function isSubscribed(): boolean {
  return subscribed;
}

export function wantsNotices(): boolean {
  return canNotify && settings.value.notify && Notification.permission === 'granted';
}

async function subscription(pushes: PushManager): Promise<PushSubscription> {
  const wanted = { userVisibleOnly: true, applicationServerKey: offered.push_key };
  try {
    return await pushes.subscribe(wanted);
  } catch (error) {
    // One that was made with another server's key is in the way.
    const old = await pushes.getSubscription();
    if (!old || (error as Error).name !== 'InvalidStateError') throw error;
    await old.unsubscribe();
    return pushes.subscribe(wanted);
  }
}

/** Browsers renew subscriptions when they like, so the server is told at each visit. */
export async function subscribe(): Promise<void> {
  subscribed = false;
  const pushes = (await worker)?.pushManager;
  if (!pushes || !player.me || !wantsNotices()) return;
  const made = (await subscription(pushes).catch(() => null))?.toJSON();
  if (!made?.endpoint || !made.keys) return;
  await api.put('/api/me/push', {
    body: {
      endpoint: made.endpoint,
      keys: { p256dh: made.keys.p256dh, auth: made.keys.auth },
    },
  });
  subscribed = true;
}

export async function setNotify(wanted: boolean): Promise<void> {
  const notify = wanted && (await Notification.requestPermission()) === 'granted';
  settings.update((value) => (value.notify = notify));
  if (notify) {
    await ensurePlayer();
    return subscribe();
  }
  subscribed = false;
  await api.delete('/api/me/push').catch(except('bad_token'));
  await (await (await worker)?.pushManager?.getSubscription())?.unsubscribe();
}

export async function clearNotices(table: string): Promise<void> {
  const shown = await (await worker)?.getNotifications?.({ tag: table });
  shown?.forEach((notice) => notice.close());
}

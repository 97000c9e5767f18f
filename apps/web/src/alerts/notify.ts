import type { PushMessage } from '@roundkeeper/protocol';

export const canNotify =
  isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

export function mayNotify(): boolean {
  return canNotify && Notification.permission === 'granted';
}

/** Each seat keeps one notification, which the next replaces, whether it is pushed or shown here. */
export async function notify({ title, body, path }: Omit<PushMessage, 'tag'>): Promise<void> {
  if (!mayNotify()) return;

  await clearNotifications(path);
  const worker = await navigator.serviceWorker.ready;
  const data = { path, shownByPageAt: Date.now() };
  await worker.showNotification(title, { body, tag: path, icon: '/icon-192.png', data });
}

export async function clearNotifications(path: string): Promise<void> {
  if (!mayNotify()) return;

  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications()) {
    if (shown.data?.path === path) shown.close();
  }
}

import { serviceWorker } from '../app/service-worker.ts';

export const canNotify =
  isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

export async function allowNotifications(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(
      'This browser blocks notifications from this site. Allow them in its settings.',
    );
  }
  await serviceWorker();
}

/** Each table keeps one notification, which the next replaces. */
export async function notify(title: string, table: string): Promise<void> {
  if (!canNotify || Notification.permission !== 'granted') return;

  const worker = await navigator.serviceWorker.ready;
  const tag = location.pathname;
  for (const earlier of await worker.getNotifications({ tag })) earlier.close();
  await worker.showNotification(title, {
    body: table,
    tag,
    icon: '/icon-192.png',
    data: location.href,
  });
}

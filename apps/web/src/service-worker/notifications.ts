// Shows what the server pushes, and opens the table on a tap.
import type { PushMessage } from '@roundkeeper/protocol';

declare const self: ServiceWorkerGlobalScope;

/** A page in the background shows a call itself, a moment before the push of the same call. */
const SAME_CALL_MS = 10_000;

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data.path));
});

/** Every push must show something, or Safari ends the subscription. */
async function show({ title, body, path, tag }: PushMessage): Promise<void> {
  // One that replaces another makes no sound, so an older call is closed first.
  for (const earlier of await self.registration.getNotifications({ tag })) {
    if (Date.now() - (earlier.data.shownByPageAt ?? 0) > SAME_CALL_MS) earlier.close();
  }
  const icon = '/icon-192.png';
  await self.registration.showNotification(title, { body, tag, icon, data: { path } });
}

async function showTable(path: string): Promise<unknown> {
  const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = pages.find(({ url }) => seatAt(url) === seatAt(path));
  return open ? open.focus() : self.clients.openWindow(path);
}

function seatAt(address: string): string {
  const { pathname, searchParams } = new URL(address, self.location.origin);
  return `${pathname} ${searchParams.get('seat')}`;
}

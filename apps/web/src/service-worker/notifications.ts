// Shows what the server pushes or a page asks for, and opens the table on a tap.
import type { Call, NotificationRequest } from './requests.ts';

declare const self: ServiceWorkerGlobalScope;

/** A page in the background shows a call itself, a moment before the push of the same call. */
const SAME_CALL_MS = 10_000;

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(handle({ show: event.data.json() }));
});

self.addEventListener('message', (event) => event.waitUntil(handle(event.data)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data.path));
});

/**
 * One at a time: when Chromium lists notifications, it deletes its record of one that is not yet on
 * the screen. Pages take no lock themselves, since a phone may suspend one that holds it.
 */
async function handle(request: NotificationRequest): Promise<void> {
  await navigator.locks.request('notifications', () =>
    'show' in request ? show(request.show) : clear(request.clear),
  );
}

/** Every push must show something, or Safari ends the subscription. */
async function show({ title, body, tag, ...data }: Call): Promise<void> {
  // One that replaces another makes no sound, so an older call is closed first.
  for (const earlier of await self.registration.getNotifications({ tag })) {
    if (Date.now() - (earlier.data.shownByPageAt ?? 0) > SAME_CALL_MS) earlier.close();
  }
  await self.registration.showNotification(title, { body, tag, icon: '/icon-192.png', data });
}

async function clear(path: string): Promise<void> {
  for (const shown of await self.registration.getNotifications()) {
    if (shown.data?.path === path) shown.close();
  }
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

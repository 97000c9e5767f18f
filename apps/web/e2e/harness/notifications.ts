import type { Page } from 'playwright-core';

/** Read under the service worker's lock, so that it cannot disturb one that is being shown. */
export function notificationsOn(page: Page) {
  return page.evaluate(async () => {
    const worker = await navigator.serviceWorker.ready;
    const shown = await navigator.locks.request('notifications', () => worker.getNotifications());
    return shown.map(({ title, body, data }) => ({ title, body, path: data.path }));
  });
}

import type { Page } from 'playwright-core';

/** A script for the page. Chromium has no push service here, so it gets this device's subscription. */
export function standInForPush(device: object) {
  return `if ('PushManager' in window) {
    const device = ${JSON.stringify(device)};

    PushManager.prototype.getSubscription = async () => {
      const serverKey = localStorage.getItem('subscribed-with');
      if (!serverKey) return null;
      const key = atob(serverKey.replaceAll('-', '+').replaceAll('_', '/'));
      return {
        endpoint: device.endpoint,
        options: { applicationServerKey: Uint8Array.from(key, (byte) => byte.charCodeAt(0)).buffer },
        toJSON: () => device,
        unsubscribe: async () => localStorage.removeItem('subscribed-with'),
      };
    };

    PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
      localStorage.setItem('subscribed-with', applicationServerKey);
      return this.getSubscription();
    };
  }`;
}

/** Settings under which the built server's requests go to a stand-in, or without one nowhere. */
export function postingTo(standIn?: string) {
  const fetchInstead = standIn
    ? `real('${standIn}/?to=' + encodeURIComponent(url), request)`
    : `Promise.reject(new Error('Tests are offline'))`;
  const code = `const real = fetch; globalThis.fetch = (url, request) => ${fetchInstead};`;
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(code)}` };
}

/** Hands a message to the page's service worker, as its push service would. */
export async function deliverPush(page: Page, message: object) {
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise<{ registrationId: string; scopeURL: string }>((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId, scopeURL: origin } = await registered;
  const data = JSON.stringify(message);
  await devtools.send('ServiceWorker.deliverPushMessage', { origin, registrationId, data });
}

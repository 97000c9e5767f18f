import type { PushMessage } from '@roundkeeper/protocol';
import type { NotificationRequest } from '../service-worker/requests.ts';

export const canNotify =
  isSecureContext && 'Notification' in window && 'serviceWorker' in navigator;

export function mayNotify(): boolean {
  return canNotify && Notification.permission === 'granted';
}

/** Each seat keeps one notification, which the next replaces, whether it is pushed or shown here. */
export async function notify(call: Omit<PushMessage, 'tag'>): Promise<void> {
  await clearNotifications(call.path);
  await askWorker({ show: { ...call, tag: call.path, shownByPageAt: Date.now() } });
}

export function clearNotifications(path: string): Promise<void> {
  return askWorker({ clear: path });
}

async function askWorker(request: NotificationRequest): Promise<void> {
  if (mayNotify()) (await navigator.serviceWorker.ready).active?.postMessage(request);
}

/* A browser has one push subscription for this server, and each of its seats is told of it. */
import type { SessionApi } from '@roundkeeper/client';
import type { NoticeSettings } from '@roundkeeper/protocol';
import { knownSeats, type KnownSeat } from '../app/known-seats.ts';
import { notifications } from '../app/preferences.ts';
import { server } from '../app/server.ts';
import { serviceWorker } from '../app/service-worker.ts';
import { messageOf, toast } from '../ui/toast.svelte.ts';

const apiOf = ({ session, token }: KnownSeat): SessionApi => server.session(session, token);

export async function turnOnNotifications(api: SessionApi): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(
      'This browser blocks notifications from this site. Allow them in its settings.',
    );
  }
  notifications.value = true;

  try {
    await subscribe(api);
    toast('You will be notified, even when this page is closed.', 'good');
  } catch (error) {
    toast(`You will be notified only while this page is open. ${messageOf(error)}`, 'warn');
  }
}

export async function turnOffNotifications(): Promise<void> {
  notifications.value = false;
  const subscription = await present();
  if (!subscription) return;

  // A seat that is not told finds out from the push service.
  await subscription.unsubscribe();
  await Promise.allSettled(knownSeats().map((seat) => withdraw(seat, subscription)));
}

/** Run at each visit too, since a browser may renew its subscription and a seat its token. */
export async function subscribe(api: SessionApi): Promise<void> {
  const push = (await serviceWorker())?.pushManager;
  if (!push) throw new Error('This browser takes no push messages.');

  const { pushKey } = await api.json<NoticeSettings>('/notices');
  const earlier = await push.getSubscription();
  const kept = earlier && keyOf(earlier) === pushKey ? earlier : undefined;
  if (!kept) await earlier?.unsubscribe();

  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  const subscription = kept ?? (await push.subscribe(options).catch(noPushService));
  const tell = (seat: SessionApi) => seat.json('/subscriptions', { body: subscription.toJSON() });
  await tell(api);

  const others = kept ? [] : knownSeats().filter(({ token }) => token !== api.token);
  await Promise.allSettled(others.map(apiOf).map(tell));
}

/** For a seat that this browser is about to forget. */
export async function stopCalling(seat: KnownSeat): Promise<void> {
  const subscription = await present();
  if (subscription) await withdraw(seat, subscription);
}

async function present(): Promise<PushSubscription | null | undefined> {
  return (await serviceWorker())?.pushManager?.getSubscription();
}

async function withdraw(seat: KnownSeat, { endpoint }: PushSubscription): Promise<void> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(endpoint));
  const hex = Array.from(new Uint8Array(hash), (byte) => byte.toString(16).padStart(2, '0'));
  await apiOf(seat).json(`/subscriptions/${hex.join('')}`, { method: 'DELETE' });
}

/** In base64url, as the server gives it. */
function keyOf({ options }: PushSubscription): string {
  const bytes = new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function noPushService(cause: unknown): never {
  throw new Error('This browser’s push service is turned off or out of reach.', { cause });
}

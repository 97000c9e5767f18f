import { LIMITS, type Id } from '@roundkeeper/protocol';
import { ECDH, hash } from 'node:crypto';
import * as z from 'zod';
import { Refused } from '../../refused.ts';
import type { LiveSession } from '../../sessions/index.ts';
import type { PushKeys, Subscription } from '../../store/index.ts';
import { isPushService } from '../hosts.ts';

const PUBLIC_KEY_BYTES = 65;
const SECRET_BYTES = 16;

function base64Of(bytes: number): z.ZodType<string, string> {
  return z
    .string()
    .max(LIMITS.line)
    .transform((text) => Buffer.from(text, 'base64url'))
    .refine(({ length }) => length === bytes, `must be ${bytes} bytes in base64url`)
    .transform((decoded) => decoded.toString('base64url'));
}

function isOnCurve(key: string): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1', 'base64url');
    return true;
  } catch {
    return false;
  }
}

/** What a browser's `PushSubscription.toJSON()` gives. */
export const browserSubscription = z.object({
  endpoint: z.string().max(LIMITS.noticeAddress),
  keys: z.object({
    p256dh: base64Of(PUBLIC_KEY_BYTES).refine(isOnCurve, 'must be a P-256 public key'),
    auth: base64Of(SECRET_BYTES),
  }),
});

/** One browser may hold several seats, and each seat may end only its own. */
export function subscriptionId(seat: Id, endpointHash: string): string {
  return `${seat}.${endpointHash}`;
}

export async function subscribe(
  session: LiveSession,
  { seat, tokenHash }: Pick<Subscription, 'seat' | 'tokenHash'>,
  { endpoint, keys }: z.output<typeof browserSubscription>,
  signer: PushKeys,
): Promise<void> {
  const url = URL.parse(endpoint);
  if (!url || !isPushService(url)) {
    throw Refused.as(
      'unknown_push_service',
      'This server calls browsers only through the push services of Apple, Google, Microsoft and Mozilla.',
      'invalid',
    );
  }

  const { store } = session.services;
  const id = subscriptionId(seat, hash('sha256', endpoint));
  const subscription = { id, seat, tokenHash, endpoint, keys, signer, created: Date.now() };
  await store.saveSubscription(session.record.id, subscription);

  const all = await store.subscriptions(session.record.id);
  const others = all.filter((other) => other.seat === seat && other.id !== id);
  const oldest = others.sort((a, b) => b.created - a.created).slice(LIMITS.devicesPerSeat - 1);
  await store.deleteSubscriptions(session.record.id, idsOf(oldest));
}

/** Those whose token still opens their seat. The others are deleted. */
export async function standingSubscriptions(session: LiveSession): Promise<Subscription[]> {
  const { store } = session.services;
  const { id } = session.record;
  const stands = ({ seat, tokenHash }: Subscription): boolean =>
    session.table.seats[seat]?.tokenHash === tokenHash;

  const all = await store.subscriptions(id);
  if (all.every(stands)) return all;

  // Another process may have given a token that this one has yet to hear of.
  await session.catchUpTo((await store.heads([id])).get(id) ?? 0);
  await store.deleteSubscriptions(id, idsOf(all.filter((each) => !stands(each))));
  return all.filter(stands);
}

function idsOf(subscriptions: Subscription[]): string[] {
  return subscriptions.map(({ id }) => id);
}

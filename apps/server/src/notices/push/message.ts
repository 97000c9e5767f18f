import type { PushMessage } from '@roundkeeper/protocol';
import { hash } from 'node:crypto';
import { encrypt, getVapidHeaders } from 'web-push';
import type { Subscription } from '../../store/index.ts';
import type { Post } from '../outbound.ts';

/** How long a service keeps a message for a phone that is off. A turn by post can wait for days. */
const KEPT_SECONDS = 3 * 24 * 60 * 60;
const ENCODING = 'aes128gcm';
/** VAPID asks for a way to reach the sender, and Apple refuses a local one. */
const NO_CONTACT = 'mailto:roundkeeper@example.org';

/** Encrypted for one browser (RFC 8291), and signed for its push service (RFC 8292). */
export function seal(
  { endpoint, keys, signer }: Subscription,
  message: PushMessage,
  publicUrl: string | undefined,
): Post {
  const contact = publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT;
  const { origin } = new URL(endpoint);
  const vapid = getVapidHeaders(origin, contact, signer.publicKey, signer.privateKey, ENCODING);
  const { cipherText } = encrypt(keys.p256dh, keys.auth, JSON.stringify(message), ENCODING);

  return {
    headers: {
      authorization: vapid.Authorization,
      'content-encoding': ENCODING,
      'content-type': 'application/octet-stream',
      ttl: String(KEPT_SECONDS),
      urgency: 'high',
      // A message that waits is replaced by the next of its topic. The service can read this one.
      topic: hash('sha256', keys.auth + message.tag, 'base64url').slice(0, 32),
    },
    body: new Uint8Array(cipherText),
  };
}

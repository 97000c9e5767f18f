import type { PushMessage } from '@roundkeeper/protocol';

export interface Call extends PushMessage {
  shownByPageAt?: number;
}

/** What a page posts to the service worker. `clear` names a seat by its path. */
export type NotificationRequest = { show: Call } | { clear: string };

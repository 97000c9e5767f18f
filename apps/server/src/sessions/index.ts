export { audienceAt, mayWatch, requireKeys, seatOf, type Bearer } from './access/bearer.ts';
export { hostKeyOf, renewHostKey } from './access/host-key.ts';
export { hashToken, hmac } from './access/keys.ts';
export { readDocument } from './broadcasting/documents.ts';
export { bytesOf, encodeInTurns, type Pieces } from './broadcasting/shared-json.ts';
export { Frame, Subscriber, turnAway, type Transport } from './broadcasting/subscriber.ts';
export { describeSession, issueGmLink, newHostPath, renewSession } from './live/recovery.ts';
export type { LiveSession } from './live/session.ts';
export {
  Sessions,
  type SessionObserver,
  type SessionsOptions,
  type Caller,
} from './live/sessions.ts';
export { Throttle } from './throttle.ts';
export { enact, send, sendFrom } from './writing/commands.ts';
export { SessionCreation } from './writing/creating.ts';
export { Rate } from './writing/rate.ts';
export { askToReturn, handOver, join, renewLinks, withdrawReturn } from './writing/seating.ts';

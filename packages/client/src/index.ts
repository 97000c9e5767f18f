export { Api, ApiError, SessionApi, type Call } from './api.ts';
export { monotonicNow } from './connection.ts';
export type { Connection, ConnectionOptions, Status, TableState } from './connection.ts';
export { openEarly } from './open-socket.ts';
export type { Answer } from './outbox.ts';
export { PlayerConnection } from './player.ts';
export { randomId } from './random-id.ts';
export { readFeed } from './revision.ts';
export { SpectatorConnection } from './spectator.ts';

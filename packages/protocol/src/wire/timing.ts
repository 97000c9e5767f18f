/** How often the server shows a quiet socket that it is still there. */
export const HEARTBEAT_MS = 25_000;

import type { PlayerConnection, SpectatorConnection } from '@roundkeeper/client';
import type { SessionView } from '@roundkeeper/rules/table';
import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import { expect, vi } from 'vitest';
import { WebSocket, type ClientOptions } from 'ws';
import type { TestServer } from './server.ts';

/** A socket with no client library around it, and every message that it has been sent. */
export interface Tap<Kind> {
  socket: Kind;
  heard: unknown[][];
  /** The arguments of the first message of this name that has not been asked for before. */
  next(name: string): Promise<unknown[]>;
}

/** Waits as long as a loaded machine may need. */
export function eventually<Result>(check: () => Result | Promise<Result>): Promise<Result> {
  return vi.waitFor(check, { timeout: 60_000, interval: 10 });
}

export function tapPlayer(
  server: TestServer,
  { id, token }: { id: string; token: unknown },
  options: Partial<ManagerOptions> = {},
): Tap<Socket> {
  const socket = io(server.url, {
    query: { session: id },
    auth: { token },
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  const tap = tapOn(server, socket);
  socket.onAny((...message: unknown[]) => tap.heard.push(message));
  socket.on('connect_error', (error: Error & { data?: unknown }) => {
    tap.heard.push(['connect_error', error.data]);
  });
  return tap;
}

interface Greeting {
  id: string;
  token: string;
  /** What it says in place of a sound hello. */
  first?: string;
}

export function tapSpectator(
  server: TestServer,
  greeting: Greeting,
  options?: ClientOptions,
): Tap<WebSocket> {
  return tapWebSocket(server, 'watch', greeting, options);
}

export function tapWebSocket(
  server: TestServer,
  purpose: 'play' | 'watch',
  { id, token, first = JSON.stringify({ token }) }: Greeting,
  options?: ClientOptions,
): Tap<WebSocket> {
  const address = `${server.url.replace('http', 'ws')}/api/sessions/${id}/${purpose}`;
  const socket = new WebSocket(address, options);
  const tap = tapOn(server, socket);
  socket.on('open', () => socket.send(first));
  socket.on('message', (data) => tap.heard.push(JSON.parse(data.toString())));
  socket.on('close', (code) => tap.heard.push(['close', code]));
  socket.on('error', (error) => tap.heard.push(['error', error]));
  return tap;
}

function tapOn<Kind extends { close(): unknown }>(server: TestServer, socket: Kind): Tap<Kind> {
  const heard: unknown[][] = [];
  const taken = new Set<unknown[]>();
  server.opened.push(socket);

  const next = (name: string): Promise<unknown[]> =>
    eventually(() => {
      const message = heard.find((message) => message[0] === name && !taken.has(message));
      if (!message) throw new Error(`No "${name}" has come`);
      taken.add(message);
      return message.slice(1);
    });
  return { socket, heard, next };
}

/** Checks that a connection's patched view and its feed come to equal freshly fetched ones. */
export async function expectInStep(
  connection: PlayerConnection<SessionView> | SpectatorConnection<SessionView>,
): Promise<void> {
  const { rev, view } = await connection.api.view();
  const { entries } = await connection.api.feed({ limit: 500 });
  const state = await connection.until((state) => state.rev >= rev && state.status === 'live');

  expect({ rev: state.rev, view: state.view }).toEqual({ rev, view });
  const held = state.feed.slice(-500);
  expect(held).toEqual(state.moreFeed ? entries.slice(-held.length) : entries);
}

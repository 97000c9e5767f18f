import { patchesOf, type Id, type ServerMessage } from '@roundkeeper/protocol';
import type { Patch } from 'immer';
import { fileURLToPath } from 'node:url';
import type { WebSocket } from 'ws';
import { SEATS, type Contender, type Table } from '../load/contender.ts';
import type { Delivery } from '../load/delivery.ts';
import { launch, type Host, type Launch } from '../load/host.ts';
import { pending } from '../load/pending.ts';
import { openSocket, openSocketIo, socketIoUrl, startsWith } from '../load/sockets.ts';
import { buildSameGame } from '../same-game/build.ts';
import { targetOn } from './peer.ts';
import { buildRelease, RELEASE } from './release.ts';
import {
  gather,
  nextMove,
  openSkirmish,
  type Board,
  type Party,
  type Skirmish,
} from './skirmish.ts';

export const COMMAND = fileURLToPath(
  new URL('../../../../dist/server/roundkeeper.js', import.meta.url),
);

/** The addresses of first releases, whose seats have no plain WebSocket. */
const socketIoOnly = new Set<string>();

function launchRoundkeeper(options: Launch): Promise<Host> {
  return launch({ ...options, env: { RATE_LIMITS: 'off' } });
}

async function watch(url: string, door: string, delivery: Delivery): Promise<void> {
  const [id, token] = door.split('#');
  const { onFrame, synced } = reader('', delivery);
  await greet(`${url}/api/sessions/${id}/watch`, JSON.stringify({ token }), onFrame);
  await synced;
}

async function greet(
  url: string,
  greeting: string,
  onFrame: Reader['onFrame'],
): Promise<WebSocket> {
  const socket = await openSocket(url, onFrame);
  socket.send(greeting);
  return socket;
}

function playingOverlord(name: string, start: Contender['start']): Contender {
  return {
    name,
    start,
    seat: async (url, delivery) => connectSeats(await openSkirmish(url, SEATS - 1), delivery),
    watch,
  };
}

function playingSameGame(name: string, postgres: boolean): Contender {
  return {
    name,
    start: async () => launchRoundkeeper({ script: await buildSameGame(), postgres }),

    async seat(url, delivery) {
      const party = await gather(url, 'fight', SEATS - 1);
      const send = await connect(party, delivery);
      let turn = 0;
      return {
        door: doorOf(party),
        pipelined: true,
        act() {
          const seat = party.seats[turn % SEATS]?.seat ?? null;
          send(seat, { type: 'attack.make', target: targetOn(turn++) });
        },
      };
    },
    watch,
  };
}

export const roundkeeper = playingOverlord('Overlord, SQLite', (data) =>
  launchRoundkeeper({ script: COMMAND, data }),
);
export const roundkeeperOnPostgres = playingOverlord('Overlord, Postgres', () =>
  launchRoundkeeper({ script: COMMAND, postgres: true }),
);
export const thisRelease = { ...roundkeeper, name: 'Now' };
export const firstRelease = playingOverlord(RELEASE.version, async (data) => {
  const host = await launchRoundkeeper({ script: buildRelease(), data });
  socketIoOnly.add(host.url);
  // Its port may go to another server.
  return { ...host, stop: () => host.stop().finally(() => socketIoOnly.delete(host.url)) };
});
export const sameGame = playingSameGame('Same game, SQLite', false);
export const sameGameOnPostgres = playingSameGame('Same game, Postgres', true);

/** The GM's socket keeps a view, from which the next move is chosen. */
export async function connectSeats(skirmish: Skirmish, delivery: Delivery): Promise<Table> {
  const { view: board } = await skirmish.gm.view();
  const send = await connect(skirmish, delivery, board);

  return {
    door: doorOf(skirmish),
    // A move names its step, and whose turn it is depends on the dice.
    pipelined: false,
    act() {
      const { seat, command } = nextMove(board);
      send(seat, command);
    },
  };
}

function doorOf({ gm, invites }: Party): string {
  return `${gm.id}#${invites.spectator}`;
}

type Send = (seat: Id | null, command: object) => void;

/** `SEATS_BY=socket.io npm run bench` shows what that way in costs. */
const SEATS_BY = process.env.SEATS_BY;

async function connect({ gm, seats }: Party, delivery: Delivery, board?: Board): Promise<Send> {
  const isPlain = SEATS_BY !== 'socket.io' && !socketIoOnly.has(gm.server.url);
  const packet = isPlain ? '' : '42';

  const sockets = new Map<Id | null, WebSocket>();
  for (const { seat, token } of seats) {
    const { onFrame, synced } = reader(packet, delivery, seat === null ? board : undefined);
    const greeting = JSON.stringify({ token });
    const socket = isPlain
      ? await greet(`${gm.server.url}/api/sessions/${gm.id}/play`, greeting, onFrame)
      : await openSocketIo(
          socketIoUrl(gm.server.url, `&session=${gm.id}`),
          `40${greeting}`,
          onFrame,
        );
    sockets.set(seat, socket);
    await synced;
  }

  const prefix = Math.random().toString(36).slice(2);
  let sent = 0;
  return (seat, command) =>
    sockets.get(seat)?.send(packet + JSON.stringify(['command', { id: prefix + sent++, command }]));
}

interface Reader {
  onFrame(frame: Buffer): void;
  synced: Promise<void>;
}

function reader(prefix: string, delivery: Delivery, board?: Board): Reader {
  const report = delivery.addClient();
  const synced = pending();
  const UPDATE = `${prefix}["u"`;
  const parse = (frame: Buffer): ServerMessage => JSON.parse(frame.toString('utf8', prefix.length));
  let updates = 0;

  function onFrame(frame: Buffer): void {
    if (startsWith(frame, UPDATE)) {
      const message = board && parse(frame);
      if (message?.[0] === 'u') for (const patch of patchesOf(message[2])) applyPatch(board, patch);
      return report(++updates, frame.length);
    }

    if (startsWith(frame, `${prefix}["sync"`)) return synced.resolve();
    if (startsWith(frame, `${prefix}["clocks"`)) return report(updates, frame.length);
    if (startsWith(frame, `${prefix}["answer"`) || startsWith(frame, `${prefix}["bye"`)) {
      throw new Error(`The server said ${frame.toString()}`);
    }
  }
  return { onFrame, synced: synced.promise };
}

/** Applies a patch in place, which costs the driver far less than immer's copying would. */
function applyPatch(root: unknown, { op, path, value }: Patch): void {
  const parent = Object(path.slice(0, -1).reduce((inner, key) => Object(inner)[key], root));
  const key = path.at(-1) ?? '';

  if (op !== 'remove') parent[key] = value;
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else parent[key] = undefined;
}

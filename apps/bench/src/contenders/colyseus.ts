import type { WebSocket } from 'ws';
import * as z from 'zod';
import { SEATS, type Contender } from '../load/contender.ts';
import type { Delivery } from '../load/delivery.ts';
import { launch } from '../load/host.ts';
import { openSocket } from '../load/sockets.ts';
import { times } from '../load/times.ts';
import { PEERS, targetOn } from './peer.ts';
import { pending } from '../load/pending.ts';

const JOIN_ROOM = 10;
const ROOM_DATA = 13;
const ROOM_STATE = 14;
const ROOM_STATE_PATCH = 15;
const ATTACK = [ROOM_DATA, 0xa6, ...Buffer.from('attack')];

const reservation = z.object({ processId: z.string(), roomId: z.string(), sessionId: z.string() });

/** postgres.js has 10 connections by default, and Postgres allows 100. */
const POOLS = { fast: [10, 32, 64], slow: [32, 64, 96] };

function colyseus(name: string, postgres: boolean): Contender {
  return {
    name,
    ...(postgres && { pools: POOLS }),
    start: () => launch({ script: `${PEERS}colyseus.ts`, postgres }),

    async seat(url, delivery) {
      const first = await enter(url, 'create/fight', delivery);
      const rest = await times(SEATS - 1, () => enter(url, `joinById/${first.room}`, delivery));
      const seats = [first, ...rest];
      let turn = 0;

      return {
        door: first.room,
        pipelined: true,
        act: () => seats[turn % SEATS]?.socket.send(Buffer.from([...ATTACK, targetOn(turn++)])),
      };
    },

    async watch(url, door, delivery) {
      await enter(url, `joinById/${door}`, delivery);
    },
  };
}

async function enter(
  url: string,
  route: string,
  delivery: Delivery,
): Promise<{ room: string; socket: WebSocket }> {
  const headers = { 'content-type': 'application/json' };
  const answer = await fetch(`${url}/matchmake/${route}`, { method: 'POST', headers, body: '{}' });
  const { processId, roomId, sessionId } = reservation.parse(await answer.json());

  const report = delivery.addClient();
  const synced = pending();
  const dialling = openSocket(`${url}/${processId}/${roomId}?sessionId=${sessionId}`, (frame) => {
    if (frame[0] === ROOM_STATE_PATCH) {
      // A patch may cover several actions, and the text of the last one gives its number.
      report(Number(/Turn (\d+):/.exec(frame.toString('latin1'))?.[1] ?? 0), frame.length);
    } else if (frame[0] === JOIN_ROOM) {
      void dialling.then((socket) => socket.send(Buffer.of(JOIN_ROOM)));
    } else if (frame[0] === ROOM_STATE) {
      synced.resolve();
    }
  });

  await synced.promise;
  return { room: roomId, socket: await dialling };
}

export const colyseusInMemory = colyseus('Colyseus, in memory', false);
export const colyseusDurable = colyseus('Colyseus, durable', true);

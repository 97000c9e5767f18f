import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { SEATS, type Contender } from '../load/contender.ts';
import type { Delivery } from '../load/delivery.ts';
import { launch } from '../load/host.ts';
import { openSocketIo, socketIoUrl, startsWith } from '../load/sockets.ts';
import { PEERS, targetOn } from './peer.ts';
import { pending } from '../load/pending.ts';

const EVENT = '42/fight,';

export const boardgame: Contender = {
  name: 'boardgame.io, in memory',
  start: () => launch({ script: `${PEERS}boardgame.ts` }),

  async seat(url, delivery) {
    const match = randomUUID();
    const seats: WebSocket[] = [];
    for (let seat = 0; seat < SEATS; seat++) {
      seats.push(await enter(url, match, String(seat), delivery));
    }
    let turn = 0;

    return {
      door: match,
      // A move names the state that it was made in.
      pipelined: false,
      act() {
        const playerID = String(turn % SEATS);
        const payload = { type: 'attack', args: [targetOn(turn)], playerID };
        const update = ['update', { type: 'MAKE_MOVE', payload }, turn, match, playerID];
        seats[turn++ % SEATS]?.send(EVENT + JSON.stringify(update));
      },
    };
  },

  async watch(url, door, delivery) {
    await enter(url, door, null, delivery);
  },
};

async function enter(
  url: string,
  match: string,
  playerID: string | null,
  delivery: Delivery,
): Promise<WebSocket> {
  const report = delivery.addClient();
  const synced = pending();
  let updates = 0;

  const socket = await openSocketIo(socketIoUrl(url), '40/fight,', (frame) => {
    if (startsWith(frame, `${EVENT}["update"`)) report(++updates, frame.length);
    else if (startsWith(frame, `${EVENT}["sync"`)) synced.resolve();
  });
  socket.send(EVENT + JSON.stringify(['sync', match, playerID, null, SEATS]));

  await synced.promise;
  return socket;
}

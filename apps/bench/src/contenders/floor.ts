import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { SEATS, type Contender } from '../load/contender.ts';
import type { Delivery } from '../load/delivery.ts';
import { launch } from '../load/host.ts';
import { openSocket } from '../load/sockets.ts';
import { times } from '../load/times.ts';
import { PEERS } from './peer.ts';

export const floor: Contender = {
  name: 'Bare ws, the floor',
  start: () => launch({ script: `${PEERS}floor.ts` }),

  async seat(url, delivery) {
    const door = randomUUID();
    const seats = await times(SEATS, () => enter(url, door, delivery));
    let turn = 0;
    return { door, pipelined: true, act: () => seats[turn++ % SEATS]?.send('attack') };
  },

  async watch(url, door, delivery) {
    await enter(url, door, delivery);
  },
};

function enter(url: string, door: string, delivery: Delivery): Promise<WebSocket> {
  const report = delivery.addClient();
  let frames = 0;
  return openSocket(`${url}/${door}`, (frame) => report(++frames, frame.length));
}

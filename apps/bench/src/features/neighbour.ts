/**
 * A table that plays on beside whatever is being timed, in a process of its own so that the driver
 * cannot hold it up. Whenever it is asked, it tells its waits since it was last asked.
 */
import { Api, PlayerConnection } from '@roundkeeper/client';
import { setTimeout as sleep } from 'node:timers/promises';
import { time } from '../load/stopwatch.ts';

const [url = '', pauseMs = 10] = process.argv.slice(2);
const { id, token } = await new Api(url).create({ game: 'overlord' });
const player = await new PlayerConnection({ url, session: id, token, keepFeed: 1 }).ready();

let isAsked = false;
process.on('message', () => (isAsked = true)).on('disconnect', () => process.exit());

for (let waits: number[] = []; ; await sleep(Number(pauseMs))) {
  const wait = await time(async () => {
    const answer = await player.send({ type: 'dice.roll', notation: 'd20' });
    if (!answer.ok) throw new Error(`The neighbour was refused: ${answer.message}`);
  });
  waits.push(wait);
  if (!isAsked) continue;

  process.send?.(waits);
  [waits, isAsked] = [[], false];
}

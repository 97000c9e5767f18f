/** A crowd in a process of its own. It says when it is in, and when all of it has every action. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import * as contenders from '../contenders/index.ts';
import { Delivery } from '../load/delivery.ts';
import { times } from '../load/times.ts';

const [name, url = '', door = '', count] = process.argv.slice(2);
const contender = Object.values(contenders).find((contender) => contender.name === name);
if (!contender) throw new Error(`There is no contender called ${name}`);

const delivery = new Delivery();
await times(Number(count), () => contender.watch(url, door, delivery));
process.send?.('in');

const [actions] = await once(process, 'message');
while (delivery.delivered < actions) await sleep(10);
process.send?.('complete');

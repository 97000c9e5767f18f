import type { Connection } from '@roundkeeper/client';
import type { SessionView } from '@roundkeeper/rules/table';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Rig } from './rig.ts';

export interface Scene {
  rig: Rig;
  chance: Chance;
  connections(): Connection<SessionView>[];
}

/** Returns a time after the server died, and before it was back. */
export async function killServer({ rig, chance }: Scene): Promise<number> {
  const server = chance.pick(rig.servers);
  await server.kill();
  const deadAt = Date.now();
  await server.start();
  return deadAt;
}

async function freezeServer({ rig, chance }: Scene): Promise<void> {
  const server = chance.pick(rig.servers);
  server.signal('SIGSTOP');
  await sleep(200 + chance.below(1_500));
  server.signal('SIGCONT');
}

async function dropConnections({ chance, connections }: Scene): Promise<void> {
  for (let drops = 0; drops < 12; drops++) {
    const open = connections();
    if (open.length > 0) chance.pick(open).reconnect();
    await sleep(chance.below(30));
  }
}

async function crashPostgres({ rig, chance }: Scene): Promise<void> {
  await rig.postgres?.crash();
  await sleep(chance.below(500));
  await rig.postgres?.start();
}

/** What happens between the kills, by the name that it is counted under. */
export function lesserFaults(rig: Rig): [string, (scene: Scene) => Promise<void>][] {
  return Object.entries({
    freezes: freezeServer,
    'bursts of dropped connections': dropConnections,
    ...(rig.postgres && { 'Postgres crashes': crashPostgres }),
  });
}

import type { Connection } from '@roundkeeper/client';
import type { SessionView } from '@roundkeeper/rules/table';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from './chance.ts';
import type { Deployment } from './deployment.ts';

export interface FaultTargets {
  deployment: Deployment;
  chance: Chance;
  connections(): Connection<SessionView>[];
}

/** Returns a time after the server died, and before it was back. */
export async function killServer({ deployment, chance }: FaultTargets): Promise<number> {
  const server = chance.pick(deployment.servers);
  await server.kill();
  const deadAt = Date.now();
  await server.start();
  return deadAt;
}

async function freezeServer({ deployment, chance }: FaultTargets): Promise<void> {
  const server = chance.pick(deployment.servers);
  server.signal('SIGSTOP');
  await sleep(200 + chance.below(1_500));
  server.signal('SIGCONT');
}

async function dropConnections({ chance, connections }: FaultTargets): Promise<void> {
  for (let drops = 0; drops < 12; drops++) {
    const open = connections();
    if (open.length > 0) chance.pick(open).reconnect();
    await sleep(chance.below(30));
  }
}

async function crashPostgres({ deployment, chance }: FaultTargets): Promise<void> {
  await deployment.postgres?.crash();
  await sleep(chance.below(500));
  await deployment.postgres?.start();
}

/** What happens between the kills, by the name that it is counted under. */
export function lesserFaults(
  deployment: Deployment,
): [string, (targets: FaultTargets) => Promise<void>][] {
  return Object.entries({
    freezes: freezeServer,
    'bursts of dropped connections': dropConnections,
    ...(deployment.postgres && { 'Postgres crashes': crashPostgres }),
  });
}

import { Api, type SessionApi } from '@roundkeeper/client';
import { GAMES } from '@roundkeeper/rules/games';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../server/src/store/testing.ts';
import { COMMAND } from '../contenders/roundkeeper.ts';
import { launch } from '../load/host.ts';
import { rounded } from '../report/print.ts';
import { Visit, lookBack, playVisit } from './visits.ts';
import { FEWEST_MINUTES, trendsOf, type Memory } from './verdict.ts';

const MINUTE_MS = 60_000;
const MEGABYTE = 1024 * 1024;
const READINGS_A_MINUTE = 4;
const EVENINGS_A_MINUTE = 120;
/** By the time that so many more have ended, a session is out of memory. */
const EVENINGS_TO_UNLOAD = 2.5 * EVENINGS_A_MINUTE;

/** Whether the server's memory stays flat while sessions come and go. */
export async function soak(length: number): Promise<boolean> {
  const probePort = await freePort();
  const host = await launch({
    script: COMMAND,
    env: {
      RATE_LIMITS: 'off',
      NODE_OPTIONS: `--expose-gc --import ${new URL('probe.ts', import.meta.url).href}`,
      PROBE_PORT: String(probePort),
    },
  });

  const minutes: Memory[] = [];
  async function watchMemory(): Promise<void> {
    while (minutes.length < length) {
      const cpuMs = host.cpuMs();
      const { held, resident } = await leastInAMinute(probePort);
      const busy = (100 * (host.cpuMs() - cpuMs)) / MINUTE_MS;

      minutes.push({ held, resident });
      console.log(
        `Minute ${minutes.length}: ${held.toFixed(1)} MB held, ${resident.toFixed(0)} MB resident, ` +
          `${rounded(minutes.length * EVENINGS_A_MINUTE)} sessions so far, ${busy.toFixed(0)}% of a core`,
      );
    }
  }

  try {
    await Promise.race([watchMemory(), comeAndGo(new Api(host.url))]);
  } finally {
    await host.stop();
  }
  return printVerdict(minutes);
}

/** It ends only by failing. One table of each game stays all along, as a campaign would. */
function comeAndGo(api: Api): Promise<never> {
  const games = [...GAMES.keys()];
  const ended: SessionApi[] = [];

  async function stay(game: string): Promise<void> {
    const visit = new Visit(api, await api.create({ game, demo: true }));
    for (;;) await visit.play([]);
  }

  async function visit(number: number): Promise<void> {
    ended.push(await playVisit(api, games[number % games.length] ?? '', number));
    const old = ended.length > EVENINGS_TO_UNLOAD ? ended.shift() : undefined;
    if (old && number % 5 === 0) await lookBack(old, number);
  }

  return new Promise((_, fail) => {
    let number = 0;
    for (const game of games) stay(game).catch(fail);
    setInterval(() => void visit(number++).catch(fail), MINUTE_MS / EVENINGS_A_MINUTE);
  });
}

/** What is in flight only ever adds to a reading, and a leak would raise the lowest as well. */
async function leastInAMinute(port: number): Promise<Memory> {
  const readings: Memory[] = [];
  while (readings.length < READINGS_A_MINUTE) {
    await sleep(MINUTE_MS / READINGS_A_MINUTE);
    readings.push(await probe(port));
  }
  return readings.reduce((least, reading) => (reading.held < least.held ? reading : least));
}

async function probe(port: number): Promise<Memory> {
  const usage = await new Api(`http://127.0.0.1:${port}`).json<NodeJS.MemoryUsage>('/');
  return { held: (usage.heapUsed + usage.external) / MEGABYTE, resident: usage.rss / MEGABYTE };
}

function printVerdict(minutes: Memory[]): boolean {
  const trends = trendsOf(minutes);
  if (!trends) console.log(`No verdict: that takes at least ${FEWEST_MINUTES} minutes.`);

  for (const { kind, early, late, isFlat } of trends ?? []) {
    const verdict = isFlat ? 'flat' : 'A LEAK';
    console.log(`Memory ${kind}, once warm: ${rounded(early)} to ${rounded(late)} MB, ${verdict}`);
  }
  return trends?.every(({ isFlat }) => isFlat) ?? false;
}

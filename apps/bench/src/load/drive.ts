import { setTimeout as sleep } from 'node:timers/promises';
import type { LoadedServer, Seated } from './loaded-server.ts';
import { percentile } from './times.ts';

export interface Load {
  /** Actions a second, over all tables. */
  rate: number;
  seconds: number;
  /** Give up as soon as the p99 can no longer come out under this. */
  hopelessMs?: number;
}

export interface Run {
  /** From the moment that an action was due to its arrival at the last client. */
  p99: number;
  p50: number;
  quickest: number;
  /** Actions delivered a second. */
  rate: number;
  cpuMsPerAction: number;
  bytesPerClient: number;
  /** The share of its core that the driver used. Near 1, it is the limit and the server is not. */
  driverBusy: number;
}

const LONGEST_DRAIN_MS = 60_000;
/** Enough to fill any server's batches and pool, and few enough to be answered within 100 ms. */
const IN_FLIGHT = 300;

/** One table's actions that are due and not yet delivered. */
class Lane {
  readonly due: number[] = [];
  #sent = 0;

  constructor(
    private readonly seated: Seated,
    record: (latency: number) => void,
  ) {
    seated.delivery.onDelivered = () => {
      record(performance.now() - (this.due.shift() ?? NaN));
      this.#sent -= 1;
      this.#send();
    };
  }

  add(due: number): void {
    this.due.push(due);
    this.#send();
  }

  dropUnsent(): void {
    this.due.length = this.#sent;
  }

  #send(): void {
    const { table } = this.seated;
    if (this.#sent === this.due.length || (this.#sent > 0 && !table.pipelined)) return;
    this.#sent += 1;
    table.act();
  }
}

/**
 * Open-loop load: actions fall due at random (Poisson) times, table after table, whether or not the
 * server keeps up. Time that one spends waiting behind another counts against the server.
 */
export async function drive(
  loaded: LoadedServer,
  { rate, seconds, hopelessMs }: Load,
): Promise<Run> {
  const latencies: number[] = [];
  let late = 0;
  const lanes = loaded.tables.map(
    (seated) =>
      new Lane(seated, (latency) => {
        latencies.push(latency);
        if (hopelessMs !== undefined && latency > hopelessMs) late += 1;
      }),
  );
  const isHopeless = (): boolean => late > rate * seconds * 0.01;

  const finish = meter(loaded);
  const start = performance.now();
  const end = start + seconds * 1_000;

  for (let due = start, count = 0; due < end && !isHopeless(); await sleep(1)) {
    for (const now = Math.min(performance.now(), end); due < now; count++) {
      lanes[count % lanes.length]?.add(due);
      due -= (Math.log(1 - Math.random()) * 1_000) / rate;
    }
  }

  while (lanes.some((lane) => lane.due.length > 0)) {
    if (isHopeless()) lanes.forEach((lane) => lane.dropUnsent());
    if (performance.now() > end + LONGEST_DRAIN_MS) throw new Error('Some actions never arrived');
    await sleep(2);
  }

  return { ...finish(latencies), ...(isHopeless() && { p99: Infinity }) };
}

/** Closed-loop load: each action that arrives sets off one at the table that has waited longest. */
export async function saturate(loaded: LoadedServer, seconds: number): Promise<Run> {
  const latencies: number[] = [];
  const end = performance.now() + seconds * 1_000;
  const idle: Lane[] = loaded.tables.map((seated) => {
    const lane = new Lane(seated, (latency) => {
      latencies.push(latency);
      idle.push(lane);
      queueMicrotask(sendNext);
    });
    return lane;
  });
  function sendNext(): void {
    const now = performance.now();
    if (now < end) idle.shift()?.add(now);
  }

  const finish = meter(loaded);
  for (let sent = 0; sent < IN_FLIGHT; sent++) sendNext();
  while (idle.length < loaded.tables.length || performance.now() < end) {
    if (performance.now() > end + LONGEST_DRAIN_MS) throw new Error('Some actions never arrived');
    await sleep(5);
  }
  return finish(latencies);
}

/** Reads the counters now, and again when the run is over. */
function meter(loaded: LoadedServer): (latencies: number[]) => Run {
  const cpuMs = loaded.host.cpuMs();
  const bytes = bytesPerClient(loaded);
  const own = process.cpuUsage();
  const start = performance.now();

  return (latencies) => {
    const ms = performance.now() - start;
    const { user, system } = process.cpuUsage(own);
    return {
      cpuMsPerAction: (loaded.host.cpuMs() - cpuMs) / latencies.length,
      bytesPerClient: (bytesPerClient(loaded) - bytes) / latencies.length,
      p99: percentile(latencies, 0.99),
      p50: percentile(latencies, 0.5),
      quickest: percentile(latencies, 0),
      rate: (latencies.length * 1_000) / ms,
      driverBusy: (user + system) / 1_000 / ms,
    };
  };
}

function bytesPerClient({ tables }: LoadedServer): number {
  return tables.reduce((sum, { delivery }) => sum + delivery.bytes / delivery.clients, 0);
}

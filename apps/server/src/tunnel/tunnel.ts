import type { TunnelProgram, TunnelStatus } from '@roundkeeper/protocol';
import { addAbortListener, EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../settings.ts';
import { listenForTunnel } from './listener.ts';
import { installLine } from './programs.ts';
import { startRun, type Details, type Run } from './run.ts';

export interface TunnelTiming {
  /** How long a program has to print its address. */
  patienceMs: number;
  /** The wait before a restart. It doubles up to the longest, and a run that long resets it. */
  firstRetryMs: number;
  longestRetryMs: number;
}

const TIMING: TunnelTiming = { patienceMs: 45_000, firstRetryMs: 1_000, longestRetryMs: 60_000 };

export function retryDelay(
  failures: number,
  { firstRetryMs, longestRetryMs }: TunnelTiming,
): number {
  return Math.min(firstRetryMs * 2 ** failures, longestRetryMs);
}

/** Keeps a tunnel's program running while it is switched on, and `settings.publicUrl` at its address. */
export class Tunnel extends EventEmitter<{ change: [TunnelStatus] }> {
  status: TunnelStatus;
  /** The public URL to go back to. */
  #ownUrl: string | undefined;
  #running: { controller: AbortController; done: Promise<void> } | undefined;
  #switching = Promise.resolve();

  constructor(
    private readonly server: Server,
    private readonly settings: Settings,
    private readonly timing = TIMING,
  ) {
    super();
    this.status = { program: settings.tunnel, state: 'off' };
  }

  /** True from before the program starts until it has ended, whatever it has said. */
  get isOn(): boolean {
    return this.status.state !== 'off';
  }

  /** Behind a proxy there may be several processes, and the host's page could reach any of them. */
  get isOffered(): boolean {
    return this.isOn || this.settings.trustProxy === 0;
  }

  /** Resolves once the program runs, or cannot. If it is on already, it keeps its address. */
  start(chosen?: TunnelProgram): Promise<void> {
    return this.#inTurn(async () => {
      const program = chosen ?? this.status.program;
      if (this.isOn && program === this.status.program) return;
      await this.#end();

      const listener = await listenForTunnel(this.server);
      this.#ownUrl = this.settings.publicUrl;
      this.#set('starting', {}, program);

      const controller = new AbortController();
      const first = this.#run(listener.url);
      const done = this.#keepRunning(first, listener.url, controller.signal)
        .finally(listener.close)
        .then(
          () => this.#set('off', {}),
          (error) => this.#set('off', cannotRun(program, error)),
        );
      this.#running = { controller, done };
      await first.catch(() => done);
    });
  }

  /** Resolves once the program has ended, and nobody is connected through it. */
  stop(): Promise<void> {
    return this.#inTurn(() => this.#end());
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    const changed = this.#switching.then(change);
    this.#switching = changed.catch(() => {});
    return changed;
  }

  async #end(): Promise<void> {
    this.#running?.controller.abort();
    await this.#running?.done;
  }

  #run(target: string): Promise<Run> {
    return startRun({
      program: this.status.program,
      target,
      patienceMs: this.timing.patienceMs,
      onChange: (state, details) => this.#set(state, details),
    });
  }

  /** Resolves once it is switched off, and rejects if the program cannot be started at all. */
  async #keepRunning(first: Promise<Run>, target: string, signal: AbortSignal): Promise<void> {
    let failures = 0;

    for (let run = await first; ; run = await this.#run(target)) {
      const startedAt = performance.now();
      const listening = addAbortListener(signal, run.kill);
      const ending = await run.ended;
      listening[Symbol.dispose]();
      if (signal.aborted) return;

      this.#set('retrying', ending);
      if (performance.now() - startedAt > this.timing.longestRetryMs) failures = 0;
      await sleep(retryDelay(failures++, this.timing), undefined, { signal }).catch(() => {});
      if (signal.aborted) return;
    }
  }

  #set(state: TunnelStatus['state'], details: Details, program = this.status.program): void {
    const status = { program, state, ...details };
    if (isDeepStrictEqual(status, this.status)) return;

    this.status = status;
    this.settings.publicUrl = status.url ?? this.#ownUrl;
    this.emit('change', status);
  }
}

function cannotRun(program: TunnelProgram, { code, message }: NodeJS.ErrnoException): Details {
  if (code !== 'ENOENT') return { problem: `${program} could not be started: ${message}.` };
  return { problem: `${program} is not installed.`, install: installLine(program) };
}

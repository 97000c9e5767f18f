import { LIMITS } from '@roundkeeper/protocol';
import { setAutoFreeze } from 'immer';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { createApp } from '../app.ts';
import type { Metrics } from '../metrics.ts';
import { storageCapBytes, type Settings } from '../settings.ts';
import { isLoopback, networkAddresses, originOf } from './addresses.ts';
import { cannotListen } from './fault.ts';
import { showHostLink } from './host-link.ts';
import { goOnline, reportTunnel } from './online.ts';
import { greeting } from './output.ts';
import { askedToStop } from './stop.ts';
import { claim, withStore } from './storage.ts';

/** Beside the bundle, in the checkout and in the package alike. */
const WEB_ROOT = fileURLToPath(new URL('../web', import.meta.url));
const HOUR_MS = 60 * 60 * 1000;
const SWEEP_EVERY_MS = HOUR_MS / 4;
/** Less than the ten seconds that Docker waits before it kills. */
const MOST_DRAIN_MS = 8_000;
/** Past Node's 511, a crowd's connections are dropped, and take seconds to try again. */
const BACKLOG = 4_096;

function giveUp(): never {
  console.error('Stopped before every connection had closed. All that was acknowledged is stored.');
  process.exit(1);
}

function tuneForPlay(): void {
  // While tables fill up, nearly all that the rules allocate survives, and V8 learns to put it straight
  // into the old generation. In play it dies young, and that guess costs a seventh of the CPU.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Freezing catches a rule that changes an old state, which is a job for the tests.
  setAutoFreeze(false);
}

async function startMetrics({ metricsHost, metricsPort }: Settings): Promise<Metrics | undefined> {
  if (metricsPort === undefined) return undefined;

  const { Metrics } = await import('../metrics.ts');
  const metrics = new Metrics();
  const server = metrics.server().listen(metricsPort, metricsHost).unref();
  await once(server, 'listening').catch(cannotListen(metricsHost, metricsPort, '--metrics-'));
  return metrics;
}

interface Reach {
  share?: boolean;
  online?: boolean;
}

/** Resolves once a signal has stopped the server and it has drained. */
export async function serve(given: Settings, { share, online }: Reach): Promise<void> {
  const settings = { ...given, host: share && isLoopback(given.host) ? '0.0.0.0' : given.host };
  const { host, port } = settings;
  const release = await claim(settings);
  tuneForPlay();

  await withStore(settings, async (opened) => {
    const metrics = await startMetrics(settings);
    const store = metrics?.watchStore(opened, storageCapBytes(settings)) ?? opened;
    const { fastify, tunnel, counts, settleAll } = await createApp({
      settings,
      store,
      webRoot: WEB_ROOT,
      onCommand: metrics?.onCommand,
    });
    metrics?.watchTables(counts);

    const stopped = askedToStop();
    await fastify.ready();
    const address = await fastify
      .listen({ host, port, backlog: BACKLOG })
      .catch(cannotListen(host, port, '--'));

    const listening = Number(address.split(':').at(-1));
    const shared = share ? networkAddresses(host) : undefined;
    if (shared?.[0]) settings.publicUrl ??= originOf(shared[0], listening);
    console.log(greeting(settings, listening, shared, online));
    await showHostLink({ ...given, host, port: listening }, store);
    reportTunnel(tunnel);
    if (online) await goOnline(tunnel);

    const sweep = () =>
      store
        .sweep(Date.now() - LIMITS.trialHours * HOUR_MS)
        .catch((err) => fastify.log.warn({ err }, 'expired trials could not be deleted'));
    const sweeps = setInterval(sweep, SWEEP_EVERY_MS);
    void sweep();
    settleAll().catch((err) => fastify.log.warn({ err }, 'sessions could not be upgraded'));

    await stopped;
    clearInterval(sweeps);
    setTimeout(giveUp, MOST_DRAIN_MS);
    fastify.log.info('draining');
    await fastify.close();
  }).finally(release);
}

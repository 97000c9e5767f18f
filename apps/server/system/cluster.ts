import { Api } from '@roundkeeper/client';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { freePort } from '../src/store/testing.ts';
import { eventually, privatePostgres, serve, type Running } from './fixtures.ts';

const CONFIGURATION = fileURLToPath(new URL('../../../infra/haproxy.cfg', import.meta.url));

export interface Member extends Running {
  /** One of its Prometheus gauges. */
  gauge(name: string): Promise<number>;
  startAgain(): Promise<Member>;
}

export interface Cluster {
  /** The proxy's address, and the API through it. */
  url: string;
  api: Api;
  members: Member[];
}

async function startMember(database: string, port: number, metricsPort: number): Promise<Member> {
  const settings = { DATABASE_URL: database, TRUST_PROXY: 1, RATE_LIMITS: 'off' };
  return {
    ...(await serve({ ...settings, PORT: port, METRICS_PORT: metricsPort })),
    startAgain: () => startMember(database, port, metricsPort),
    async gauge(name) {
      const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
      return Number(new RegExp(`^roundkeeper_${name} (.*)$`, 'm').exec(metrics)?.[1]);
    },
  };
}

/** Three processes on one empty Postgres, behind HAProxy as infra/ configures it. */
export async function startCluster(): Promise<Cluster> {
  const postgres = await privatePostgres();
  // All at once, as compose starts them, so that they race to make the tables.
  const members = await Promise.all(
    [1, 2, 3].map(async () => startMember(postgres.url, await freePort(), await freePort())),
  );

  const url = await startProxy(members.map(({ port }) => port));
  return { url, api: new Api(url), members };
}

/** Gives its address, once it answers. */
export async function startProxy(ports: number[], settings = {}): Promise<string> {
  const listen = `127.0.0.1:${await freePort()}`;
  const servers = ports.map((port, index) => [`SERVER_${index + 1}`, `127.0.0.1:${port}`]);
  const env = {
    PATH: `${process.env.PATH}:/usr/sbin`,
    LISTEN: listen,
    ...Object.fromEntries(servers),
    ...settings,
  };
  const proxy = spawn('haproxy', ['-db', '-f', CONFIGURATION], { env, stdio: 'ignore' });
  onTestFinished(() => void proxy.kill());
  await once(proxy, 'spawn');

  const url = `http://${listen}`;
  await eventually(async () => expect((await fetch(`${url}/healthz`)).status).toBe(200));
  return url;
}

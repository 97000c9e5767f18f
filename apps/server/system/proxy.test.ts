import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { startProxy } from './cluster.ts';

const CLAIM = { 'x-forwarded-for': '198.51.100.9, 2001:db8::7', 'x-forwarded-proto': 'https' };

/** Gives a way to ask what address and scheme a server behind HAProxy is told. */
async function behindProxy(settings) {
  const echo = createServer(({ headers }, reply) =>
    reply.end(JSON.stringify([headers['x-forwarded-for'], headers['x-forwarded-proto']])),
  );
  await once(echo.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void echo.close());

  const url = await startProxy(Array(3).fill(echo.address().port), settings);
  return async (localAddress, headers) => {
    const [answer] = await once(get(url, { localAddress, headers, agent: false }), 'response');
    return json(answer);
  };
}

it('passes on the caller that a proxy on this machine names, and believes nobody else', async () => {
  const told = await behindProxy();

  expect(await told('127.0.0.1', CLAIM)).toEqual(['2001:db8::7', 'https']);
  expect(await told('127.0.0.1', {})).toEqual(['127.0.0.1', 'http']);
  expect(await told('127.0.0.2', CLAIM)).toEqual(['127.0.0.2', 'http']);
});

it('believes the proxy that FRONT_PROXY names instead', async () => {
  const told = await behindProxy({ FRONT_PROXY: '127.0.0.2/31' });

  expect(await told('127.0.0.2', CLAIM)).toEqual(['2001:db8::7', 'https']);
  expect(await told('127.0.0.1', CLAIM)).toEqual(['127.0.0.1', 'http']);
});

import { describe, expect, it, vi } from 'vitest';
import { Outbound } from './outbound.ts';
import { answer, eventually, hang, StandIn, WEBHOOK } from './testing.ts';

const POST = { headers: {}, body: 'Hello' };
const PUSH = 'https://web.push.apple.com/abc';

async function toStandIn(timeoutMs = 60_000) {
  const service = await StandIn.start();
  const outbound = new Outbound(service.options().transport, timeoutMs);
  return { service, outbound };
}

describe('an address', () => {
  async function outcomeOf(address) {
    const transport = vi.fn(async () => new Response(null, { status: 201 }));
    const { outcome } = await new Outbound(transport, 1_000).post(address, POST);
    return [outcome, transport.mock.calls.length];
  }

  it.each([
    'https://fcm.googleapis.com/fcm/send/abc:def',
    'https://jmt17.google.com/fcm/send/abc',
    'https://updates.push.services.mozilla.com/wpush/v2/abc',
    'https://wns2-par02p.notify.windows.com/w/?token=abc%2b',
    PUSH,
    WEBHOOK,
  ])('is posted to: %s', async (address) => {
    expect(await outcomeOf(address)).toEqual(['answered', 1]);
  });

  it.each([
    'http://fcm.googleapis.com/wp/abc',
    'https://fcm.googleapis.com:8443/wp/abc',
    'https://user@fcm.googleapis.com/wp/abc',
    'https://fcm.googleapis.com@example.test/',
    'https://fcm.googleapis.com.example.test/',
    'https://example.test/fcm.googleapis.com',
    'https://example.test\\@discord.com/',
    'https://notpush.apple.com/',
    'https://storage.googleapis.com/',
    'https://discord.com.example.test/api/webhooks/1/a',
    'https://127.0.0.1/',
    'https://localhost/',
    'data:,x',
    'not an address',
  ])('is barred before any connection: %s', async (address) => {
    expect(await outcomeOf(address)).toEqual(['barred', 0]);
  });
});

it.each([301, 302, 307, 308])('follows no redirect: %i', async (status) => {
  const { service, outbound } = await toStandIn();
  service.answers.push(answer(status, { location: `${service.url}/elsewhere` }));

  expect(await outbound.post(PUSH, POST)).toMatchObject({ status });
  expect(service.asked).toHaveLength(1);
});

it('gives up on a service that hangs, before its answer or in it', async () => {
  const { service, outbound } = await toStandIn(200);
  service.always = hang;
  expect(await outbound.post(PUSH, POST)).toEqual({ outcome: 'unanswered' });

  service.always = (response) => response.writeHead(200).write('{');
  await outbound.post(PUSH, POST);
  await eventually(() => service.open).toBe(0);
});

it('reads only the start of an answer that never ends', async () => {
  const { service, outbound } = await toStandIn();
  service.always = (response) => {
    const timer = setInterval(() => response.write('x'.repeat(10_000)), 1);
    response.on('close', () => clearInterval(timer));
  };

  expect((await outbound.post(PUSH, POST)).text.length).toBeLessThan(200_000);
  await eventually(() => service.open).toBe(0);
});

it('holds only so many requests to a service that hangs, and still reaches the others', async () => {
  const { service, outbound } = await toStandIn();
  service.always = hang;
  const held = Array.from({ length: 64 }, () => outbound.post(PUSH, POST));
  await eventually(() => service.asked.length).toBe(64);
  service.always = undefined;

  expect(await outbound.post(PUSH, POST)).toEqual({ outcome: 'unsent' });
  expect(await outbound.post(WEBHOOK, POST)).toMatchObject({ status: 200 });
  await outbound.close(0);
  expect(await Promise.all(held)).toEqual(Array(64).fill({ outcome: 'unanswered' }));
});

it('tells a request that never left from one that may have arrived', async () => {
  const failing = (code) => async () => {
    throw new TypeError('fetch failed', { cause: Object.assign(new Error(WEBHOOK), { code }) });
  };
  const post = (code) => new Outbound(failing(code), 1_000).post(WEBHOOK, POST);

  expect(await post('ENOTFOUND')).toEqual({ outcome: 'unsent' });
  expect(await post('ECONNRESET')).toEqual({ outcome: 'unanswered' });
});

import { LIMITS } from '@roundkeeper/protocol';
import { describe, expect, it, onTestFinished } from 'vitest';
import { copySessions } from '../../store/copy/copy.ts';
import { openEngine, openEngineReadOnly } from '../../store/open.ts';
import { LastStand } from '../../testing/last-stand.ts';
import { raceTable, say, serve } from '../../testing/race.ts';
import { answer, Device, eventually, hang, StandIn, WEBHOOK } from '../testing.ts';

const WHISPER = 'A whisper for you';
const whisper = (to) => ({ type: 'chat.whisper', text: 'The butler did it', to: to?.seat });

async function subscribed(setup = {}) {
  const service = await StandIn.start();
  const table = await raceTable({ notices: service.options(), ...setup });
  const phone = await new Device(service).subscribe(table.mara);
  const stored = () => table.server.store.subscriptions(table.session.id);
  return { ...table, service, phone, stored };
}

async function tableOf(setup) {
  const service = await StandIn.start();
  const server = await serve({ notices: service.options() });
  const session = await server.create({ timed: false, ...setup });
  const mara = await session.join('Mara');
  return { service, session, mara, phone: await new Device(service).subscribe(mara) };
}

describe('a closed page is called', () => {
  it('for a question and for its turn in a fight', async () => {
    const { session, mara, phone } = await tableOf({ game: 'overlord', name: 'The Tomb' });
    const fight = await new LastStand(session.host).begin(mara);
    await fight.strike();
    await eventually(() => phone.titles).toEqual(['Your answer']);

    await fight.parry();
    const path = `/s/${session.id}?seat=${mara.seat}`;
    await eventually(() => phone.messages.slice(1)).toEqual([
      { title: 'Your turn', body: 'The Tomb', path, tag: path },
    ]);
  });

  it('for a vote, once', async () => {
    const { service, session, phone } = await tableOf({ game: 'race', gm: false });
    const theo = await session.join('Theo');
    const tablet = await new Device(service).subscribe(theo);
    await session.host.send({ type: 'rules.change', rules: { length: 9 } });
    await eventually(() => [phone.titles, tablet.titles]).toEqual([['Your vote'], ['Your vote']]);

    const [vote] = Object.keys((await theo.view()).view.table.votes);
    await theo.send({ type: 'vote.cast', vote, ballot: false });
    await session.host.send({ type: 'vote.withdraw', vote });
    await session.host.send({ type: 'rules.change', rules: { length: 8 } });
    await eventually(() => tablet.titles).toHaveLength(2);
    await eventually(() => phone.titles).toHaveLength(2);
  });

  it('for a whisper, without its words or its sender, and nobody else is', async () => {
    const { service, session, gm, mara, phone } = await subscribed();
    const theo = await session.join('Theo');
    const laptop = await new Device(service, 'https://web.push.apple.com').subscribe(gm);
    await new Device(service).subscribe(theo);

    await theo.send(whisper(mara));
    await eventually(() => phone.titles).toEqual([WHISPER]);
    await mara.send(whisper());
    await eventually(() => laptop.titles).toEqual([WHISPER]);

    expect(service.asked).toHaveLength(2);
    expect(JSON.stringify(phone.messages)).not.toMatch(/butler|Theo/);
    expect(JSON.stringify(service.asked[0].headers)).not.toContain(session.id);
  });

  it('unless somebody is looking at that seat', async () => {
    const { service, session, gm, mara, phone } = await subscribed();
    const laptop = await new Device(service).subscribe(gm);
    const page = await session.connect(mara);

    page.look(true);
    await page.send(say('Here'));
    await gm.send(whisper(mara));
    await page.send(whisper());
    await eventually(() => laptop.titles).toEqual([WHISPER]);
    expect(phone.titles).toEqual([]);

    page.look(false);
    await page.send(say('Away'));
    await gm.send(whisper(mara));
    await eventually(() => phone.titles).toEqual([WHISPER]);
  });

  it('with the same keys after a restart', async () => {
    const { server, gm, mara, phone } = await subscribed();
    const before = await mara.json('/notices');
    await server.restart();
    await gm.send(whisper(mara));

    await eventually(() => phone.titles).toEqual([WHISPER]);
    expect(await mara.json('/notices')).toEqual(before);
  });

  it('from a copy in a store that has other keys, which keeps the webhook too', async () => {
    const { service, server, session, gm, mara, phone } = await subscribed();
    await gm.json('/discord', { body: { address: WEBHOOK } });
    await mara.json('/mention', { body: { user: '111111111111111111' } });
    await server.stop();

    const other = await serve({ notices: service.options() });
    const [from, to] = [await openEngineReadOnly(server.storage), await openEngine(other.storage)];
    onTestFinished(() => Promise.all([from.db.destroy(), to.db.destroy()]).then(() => {}));
    expect(await copySessions(from, to)).toMatchObject({ copied: 1, damaged: [] });

    const copy = session.on(other);
    expect(await copy.as(mara.token).json('/notices')).toMatchObject({
      discord: 'working',
      mention: '111111111111111111',
    });
    await copy.host.send(whisper(mara));
    await eventually(() => phone.titles).toEqual([WHISPER]);
  });
});

describe('a subscription ends', () => {
  it.each([
    ['with its seat', ({ gm, mara }) => gm.send({ type: 'seat.remove', seat: mara.seat })],
    ['with its token', ({ gm, mara }) => gm.handOver(mara.seat)],
    ['with every link', ({ gm }) => gm.renewLinks()],
    ['with its session', ({ gm }) => gm.delete()],
    [
      'when it is turned off',
      ({ mara, phone }) => mara.json(`/subscriptions/${phone.hash}`, { method: 'DELETE' }),
    ],
  ])('%s', async (_, end) => {
    const table = await subscribed();
    expect(await table.stored()).toHaveLength(1);
    await end(table);
    await eventually(table.stored).toEqual([]);
  });

  it.each([404, 410])('when its service answers %i', async (status) => {
    const { service, gm, mara, stored } = await subscribed();
    service.answers.push(answer(status));
    await gm.send(whisper(mara));
    await eventually(stored).toEqual([]);
  });

  it('but not at the word of another seat, nor when it is made again', async () => {
    const { gm, mara, phone, stored } = await subscribed();
    await gm.json(`/subscriptions/${phone.hash}`, { method: 'DELETE' });
    expect(await stored()).toHaveLength(1);
    await phone.subscribe(mara);
    expect(await stored()).toHaveLength(1);
  });

  it('when its seat has too many newer ones', async () => {
    const { service, mara, phone, stored } = await subscribed();
    for (let more = 0; more < LIMITS.devicesPerSeat; more++)
      await new Device(service).subscribe(mara);

    const endpoints = (await stored()).map(({ endpoint }) => endpoint);
    expect(endpoints).toHaveLength(LIMITS.devicesPerSeat);
    expect(endpoints).not.toContain(phone.endpoint);
  });
});

it.each([
  ['unknown_push_service', { endpoint: 'https://example.test/push' }],
  ['unknown_push_service', { endpoint: WEBHOOK }],
  ['bad_input', { endpoint: 'https://fcm.googleapis.com/'.padEnd(LIMITS.noticeAddress + 1, 'x') }],
  ['bad_input', { keys: { p256dh: 'B'.padEnd(87, 'A'), auth: 'A'.repeat(22) } }],
  ['bad_input', { keys: { p256dh: 'short', auth: '' } }],
])('refuses a bad subscription: %s', async (reason, fault) => {
  const { service, mara, phone, stored } = await subscribed();
  const body = { ...phone.toJSON(), ...fault };

  await expect(mara.json('/subscriptions', { body })).rejects.toMatchObject({ reason });
  expect([(await stored()).length, service.asked]).toEqual([1, []]);
});

describe('a push service', () => {
  it('that fails for a while is tried again, for that device alone', async () => {
    const { service, gm, mara, phone } = await subscribed();
    const tablet = await new Device(service).subscribe(mara);
    service.answers.push(answer(503));
    await gm.send(whisper(mara));

    await eventually(() => [phone.titles, tablet.titles]).toEqual([[WHISPER], [WHISPER]]);
    expect(service.asked).toHaveLength(3);
  });

  it('that refuses is logged, without the device’s address', async () => {
    const { service, server, gm, mara, phone } = await subscribed();
    service.always = answer(403);
    await gm.send(whisper(mara));

    await eventually(() => server.logs.join()).toContain(
      '"host":"fcm.googleapis.com","status":403',
    );
    expect(server.logs.join()).not.toContain(new URL(phone.endpoint).pathname);
  });

  it('that hangs holds one request for a seat, and neither play nor a shutdown', async () => {
    const service = await StandIn.start();
    const { server, gm, mara } = await raceTable({ notices: service.options({ timeoutMs: 1e6 }) });
    await new Device(service).subscribe(mara);
    service.always = hang;
    for (let sent = 0; sent < 30; sent++) await gm.send(whisper(mara));

    await eventually(() => service.asked.length).toBe(1);
    await server.stop();
    await eventually(() => service.open).toBe(0);
    expect(server.logs).toEqual([]);
  });
});

it('costs a table that nobody follows no call to the store', async () => {
  const called = new Set();
  const wrapStore = (store) =>
    new Proxy(store, { get: (target, name) => (called.add(name), target[name]) });
  const service = await StandIn.start();
  const { gm, mara } = await raceTable({ wrapStore, tickMs: 1e6, notices: service.options() });

  called.clear();
  for (let sent = 0; sent < 10; sent++) await gm.send(sent % 2 ? say('Hello') : whisper(mara));
  expect([...called].filter((name) => name !== 'announce')).toEqual(['append']);
});

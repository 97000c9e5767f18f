import { expect, it } from 'vitest';
import { raceTable, say } from '../testing/race.ts';
import { Device, eventually, StandIn, WEBHOOK } from './testing.ts';

/** Both hold the session before it has anywhere to send notices. */
async function twoProcesses() {
  const service = await StandIn.start();
  const table = await raceTable({ notices: service.options() });
  const second = await table.server.sibling();
  const there = table.session.on(second);
  await there.host.view();
  return { ...table, service, second, there };
}

it('makes one pair of keys', async () => {
  const { gm, there } = await twoProcesses();
  const [one, other] = await Promise.all([gm.json('/notices'), there.host.json('/notices')]);
  expect(one.pushKey).toBe(other.pushKey);
});

it('pushes once, from whichever process took the command, and not to a page open on the other', async () => {
  const { service, session, gm, mara, there } = await twoProcesses();
  const [phone, laptop] = [
    await new Device(service).subscribe(mara),
    await new Device(service).subscribe(gm),
  ];
  const whisper = { type: 'chat.whisper', text: 'Psst', to: mara.seat };
  // Presence follows on the channel that tells of subscriptions, so this waits for both.
  const page = await session.connect(mara);
  const gmPage = await there.connect();
  await eventually(() => gmPage.state.online).toContain(mara.seat);

  for (const [sent, sender] of [there.host, gm, there.host].entries()) {
    await sender.send(whisper);
    await eventually(() => phone.titles).toHaveLength(sent + 1);
  }

  page.look(true);
  await page.send(say('Here'));
  const theo = await session.join('Theo');
  await session.connect(theo);
  await eventually(() => gmPage.state.online).toContain(theo.seat);
  await there.host.send(whisper);
  await there.as(theo.token).send({ type: 'chat.whisper', text: 'Psst' });
  await eventually(() => laptop.titles).toHaveLength(1);
  expect(phone.titles).toHaveLength(3);
});

it('posts each result once and in order, while both processes write', async () => {
  const { service, session, gm, there } = await twoProcesses();
  await gm.json('/discord', { body: { address: WEBHOOK } });

  const play = async (seat, name) => {
    for (let sent = 0; sent < 40; sent++) {
      await seat.send({ type: 'dice.roll', notation: `d1 # ${name} ${sent}` });
    }
  };
  await Promise.all([play(gm, 'here'), play(there.host, 'there')]);

  const { entries } = await session.spectator.feed({ limit: 500 });
  const rolls = entries.filter(({ kind }) => kind === 'roll').map(({ text }) => text);
  expect(rolls).toHaveLength(80);
  await eventually(() => service.channel).toEqual(rolls);
});

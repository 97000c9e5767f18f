import { expect, it } from 'vitest';
import { firstMove, raceTable, say } from '../../testing/race.ts';
import { eventually, tapPlayer, tapSpectator } from '../../testing/wire.ts';
import { Keys } from '../access/keys.ts';

const MARKER = 'Xyzzy';

async function keepSecrets(gm, confidant) {
  await gm.send({ type: 'runner.enter', name: MARKER, hidden: true });
  const hidden = (await gm.actions()).find(({ label }) => label.includes(MARKER));
  await gm.send(hidden.command);
  await gm.send({ type: 'rewind.undo' });
  await gm.send({ type: 'dice.roll', notation: `d20 ${MARKER}`, secret: true });
  await gm.send({ type: 'notes.write', text: MARKER });
  await gm.send({ type: 'shelf.put', items: [{ item: { name: MARKER } }] });
  await gm.send({ type: 'handout.give', title: MARKER, to: [confidant.seat] });
  await confidant.send({ type: 'chat.whisper', text: MARKER });
}

async function takeSecretsOut(gm) {
  const find = async () => (await gm.feed()).entries.find(({ text }) => text.includes(MARKER));
  for (let entry = await find(); entry; entry = await find()) {
    await gm.send({ type: 'entry.remove', entry: entry.id });
  }
}

it('sends others not one byte for a secret, and leaves what they can fetch the same', async () => {
  const { server, session, gm, mara } = await raceTable();
  const theo = await session.join('Theo');
  await Promise.all([gm.view(), theo.view()]);
  const taps = [tapPlayer(server, mara), tapSpectator(server, session.spectator)];
  for (const tap of taps)
    await eventually(() => expect(JSON.stringify(tap.heard)).toMatch(/"crowd":1/));
  await Promise.all(taps.map((tap) => tap.next('sync')));

  const fetchAll = () =>
    Promise.all(
      [mara, session.spectator].flatMap((it) => [it.view(), it.feed(), it.actions(), it.info()]),
    );
  const before = await fetchAll();
  for (const tap of taps) tap.heard.length = 0;

  await keepSecrets(gm, theo);
  expect(await fetchAll()).toEqual(before);

  await takeSecretsOut(gm);
  expect(await fetchAll()).toEqual(before);

  await gm.send(say('Nothing to see'));
  for (const tap of taps) {
    await tap.next('u');
    const news = tap.heard.filter(([name]) => name !== 'presence' && name !== 'beat');
    expect(news).toMatchObject([['u', before[0].rev + 1, [], [{ text: 'Nothing to see' }]]]);
  }
});

it('gives no secret, seed or token away on joining, returning or undoing', async () => {
  const { server, session, gm, mara } = await raceTable();
  const theo = await session.join('Theo');
  const taps = [tapPlayer(server, mara), tapSpectator(server, session.spectator)];
  await Promise.all(taps.map((tap) => tap.next('sync')));

  await keepSecrets(gm, theo);
  await mara.send(await firstMove(mara));
  await gm.send({ type: 'rewind.undo' });
  taps.push(tapPlayer(server, mara), tapSpectator(server, session.spectator));
  await Promise.all(taps.map((tap) => tap.next('sync')));

  const { secret } = await server.store.session(session.id);
  const { seed } = new Keys(secret);
  const seeds = [seed(false, 0), seed(false, 1), seed(true, 0)];
  const sent = JSON.stringify([
    taps.map(({ heard }) => heard),
    await mara.feed(),
    await mara.view(),
  ]);

  expect(JSON.stringify(await gm.view())).toContain(MARKER);
  for (const kept of [
    MARKER,
    secret,
    ...seeds,
    gm.token,
    theo.token,
    session.invites.player,
    'tokenHash',
  ]) {
    expect(sent).not.toContain(kept);
  }
});

it('stores no token, and logs none, wherever a caller puts it', async () => {
  const { server, session, gm, mara } = await raceTable({ settings: { logLevel: 'debug' } });
  await Promise.all([session.connect(mara), session.watch(), gm.view(), gm.invites()]);
  await gm.json(`/view?token=${gm.token}`);
  await gm.json(`/${gm.token}`).catch(() => {});
  await gm.json(`/%zz${gm.token}`).catch(() => {});
  await server.api
    .session(gm.token, session.id)
    .view()
    .catch(() => {});
  await gm.send({ type: gm.token }).catch(() => {});

  const rows = await server.store.rowsAfter(session.id, 0, 100);
  const kept = JSON.stringify([rows, server.logs]);
  expect(kept).toContain('/api/sessions/:id/view');
  for (const token of [gm.token, mara.token, ...Object.values(session.invites)]) {
    expect(kept).not.toContain(token);
  }
});

it('stores no trace of who paused the scene, and still answers their resend', async () => {
  const { server, session, mara } = await raceTable();
  await mara.send({ type: 'chat.whisper', text: 'Only I have seen this' });

  const answer = await mara.send({ type: 'table.pauseScene' }, 'pause');
  const [row] = await server.store.rowsBefore(session.id, Infinity, 1, 'gm');

  expect(answer.rev).toBe((await mara.view()).rev);
  expect(row).toMatchObject({ seat: null, rev: (await session.spectator.view()).rev });
  expect(await mara.send({ type: 'table.pauseScene' }, 'pause')).toEqual(answer);

  const keys = new Keys((await server.store.session(session.id)).secret);
  expect(row.key).not.toBe(keys.row(mara.seat, 'pause'));
  expect((await session.host.send({ type: 'table.pauseScene' }, 'pause')).feed).not.toEqual(
    answer.feed,
  );
});

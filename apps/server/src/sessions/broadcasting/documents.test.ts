import { PlayerConnection, SpectatorConnection } from '@roundkeeper/client';
import { expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { say, serve } from '../../testing/race.ts';
import { tapPlayer } from '../../testing/wire.ts';

async function preparedTable() {
  const server = await serve();
  const session = await server.create({ game: 'aym' });
  const [mara, odo] = [await session.join('Mara'), await session.join('Odo')];
  const connect = ({ token }, Kind = PlayerConnection) => {
    const options = { url: server.url, session: session.id, token, WebSocket };
    const connection = new Kind({ ...options, documents: 'on-demand' });
    server.opened.push(connection);
    return connection.ready();
  };
  return { server, session, gm: session.host, mara, odo, connect };
}

const foe = (name) => ({ kind: 'foe', sheet: { name, role: 'caster' } });
const handout = (text, to = 'all') => ({ type: 'handout.give', title: 'A letter', text, to });

it('keeps documents out of the view, and changes the version of just the one that changed', async () => {
  const { gm, connect } = await preparedTable();
  await gm.send({ type: 'notes.write', text: 'The butler lies' });
  const table = await connect(gm);
  const before = table.state.view.table.documents;

  await table.send({ type: 'shelf.put', items: [{ item: foe('Gravemaw') }] });
  const { documents } = table.state.view.table;
  expect(documents['page-notes']).toBe(before['page-notes']);
  expect(documents.shelf).not.toBe(before.shelf);
  expect(JSON.stringify(table.state.view)).not.toMatch(/butler|Gravemaw/);

  const { shelf, notes } = (await gm.view()).view.table;
  expect(await gm.document('shelf')).toEqual({ version: documents.shelf, content: shelf });
  expect(await gm.document('page-notes')).toEqual({
    version: documents['page-notes'],
    content: notes,
  });
});

it('sends the GM the outline of scenes and people, and their texts when asked', async () => {
  const { gm, mara, connect } = await preparedTable();
  const table = await connect(gm);
  await table.send({
    type: 'scene.put',
    scene: { title: 'The ford', text: 'Mist', notes: 'A trap' },
  });
  await table.send({ type: 'person.put', person: { name: 'Ferryman', notes: 'A ghost' } });

  const sent = JSON.stringify(table.state.view);
  expect(sent).toMatch(/The ford.*Ferryman/);
  expect(sent).not.toMatch(/Mist|A trap|A ghost/);
  expect(Object.values((await gm.document('scenes')).content)).toMatchObject([
    { text: 'Mist', notes: 'A trap' },
  ]);
  expect(Object.values((await gm.document('people')).content)).toMatchObject([
    { notes: 'A ghost' },
  ]);
  await expect(mara.document('scenes')).rejects.toHaveProperty('status', 404);
});

it('patches each audience’s view to what a new socket is sent', async () => {
  const { session, gm, mara, odo, connect } = await preparedTable();
  const connectAll = () =>
    Promise.all([
      ...[gm, mara, odo].map((seat) => connect(seat)),
      connect(session.spectator, SpectatorConnection),
    ]);
  const early = await connectAll();
  await gm.send(handout('For Mara', [mara.seat]));
  await gm.send(handout('For all'));
  await gm.send({ type: 'notes.write', text: 'Notes' });

  for (const [index, { state }] of (await connectAll()).entries()) {
    expect((await early[index].until(({ rev }) => rev === state.rev)).view).toEqual(state.view);
    expect(JSON.stringify(state.view)).not.toMatch(/For all|For Mara/);
    expect(Object.keys(state.view.table.documents)).toHaveLength([4, 2, 1, 1][index]);
  }
});

it('shows nothing of a secret document to anybody else', async () => {
  const { server, session, gm, mara, odo, connect } = await preparedTable();
  const tap = tapPlayer(server, odo, { auth: { token: odo.token, documents: 'on-demand' } });
  await tap.next('sync');

  await gm.send({ type: 'notes.write', text: 'The butler lies' });
  await gm.send({ type: 'shelf.put', items: [{ item: foe('Gravemaw') }] });
  await gm.send(handout('Meet me at dusk', [mara.seat]));
  await gm.send(say('Done'));
  expect((await tap.next('u')).slice(1, 2)).toEqual([[]]);

  const [letter] = Object.keys((await connect(mara)).state.view.table.documents);
  expect((await mara.document(letter)).content).toBe('Meet me at dusk');
  for (const reader of [odo, session.spectator]) {
    for (const name of [letter, 'page-notes', 'shelf', 'page-none']) {
      await expect(reader.document(name)).rejects.toMatchObject({
        problem: { reason: 'no_such_document' },
      });
    }
  }
});

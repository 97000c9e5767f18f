import { once } from 'node:events';
import { expect, it } from 'vitest';
import { firstMove, raceTable, say } from '../testing/race.ts';
import { eventually } from '../testing/wire.ts';
import { ROWS_IN_A_BLOCK } from './search-cache.ts';

const texts = ({ entries }) => entries.map(({ text }) => text);

it.each([1, 2, 7])('pages back through every entry once, %i at a time', async (limit) => {
  const { server } = await raceTable();
  const { host, spectator } = await server.create({ game: 'race', demo: true });
  for (let n = 0; n < 20; n++) {
    await host.send(n % 3 ? say(`${n}`) : { type: 'dice.roll', notation: 'd6', secret: true });
  }

  for (const reader of [host, spectator]) {
    let page = await reader.feed({ limit });
    const all = [...page.entries];
    while (page.more) {
      page = await reader.feed({ limit, before: all[0].id });
      all.unshift(...page.entries);
    }
    expect({ entries: all, more: false }).toEqual(await reader.feed());
    expect(all).toHaveLength(reader === host ? 23 : 16);
  }
});

it('finds entries by their words, in any order, case or accent', async () => {
  const { gm, mara } = await raceTable();
  for (const text of ['Café at dawn', 'DAWN raid', 'The cafe’s shut', '100% (sure)']) {
    await mara.send(say(text));
  }
  await gm.send({ type: 'dice.roll', notation: 'd6 dawn ambush', secret: true });
  const found = async (search) => texts(await mara.feed({ search }));

  expect(await found('dawn')).toEqual(['Café at dawn', 'DAWN raid']);
  expect(await found(' DAWN  cafe')).toEqual(['Café at dawn']);
  expect(await found("cafe's")).toEqual(['The cafe’s shut']);
  expect(await found('% (')).toEqual(['100% (sure)']);
  expect(texts(await gm.feed({ search: 'ambush' }))).toHaveLength(1);
});

it('searches a long log again without reading it again, and misses nothing that changed', async () => {
  let rowsRead = 0;
  const { gm, mara } = await raceTable({
    wrapStore: (store) => ({
      ...store,
      async rowsBefore(...range) {
        const rows = await store.rowsBefore(...range);
        rowsRead += rows.length;
        return rows;
      },
    }),
  });
  const found = async (reader, search) => texts(await reader.feed({ search }));
  const [joined] = (await gm.feed({ search: 'mara' })).entries;
  await mara.send(say('Café at dawn'));
  await gm.send({ type: 'dice.roll', notation: 'd6 ambush', secret: true });
  await Promise.all(Array.from({ length: ROWS_IN_A_BLOCK }, (_, n) => gm.send(say(`${n}`))));

  expect(await found(mara, 'ambush')).toEqual([]);
  rowsRead = 0;
  expect(await found(mara, 'unnamed')).toEqual([]);
  expect(rowsRead).toBeLessThan(20);
  expect(await found(mara, 'dawn cafe')).toEqual(['Café at dawn']);
  expect(await found(gm, 'ambush')).toHaveLength(1);

  await gm.send({ type: 'entry.remove', entry: joined.id, words: [0] });
  expect((await mara.feed({ search: 'unnamed' })).entries[0].id).toBe(joined.id);
});

it('stops searching once its caller has left', async () => {
  let beforeRead = async () => {};
  const { server, session, gm } = await raceTable({
    wrapStore: (store) => ({
      ...store,
      async rowsBefore(...range) {
        await beforeRead();
        return store.rowsBefore(...range);
      },
    }),
  });
  for (let n = 0; n < 140; n++) await gm.send(say(`${n}`));

  const caller = new AbortController();
  const arrival = once(server.app.fastify.server, 'request');
  let reads = 0;
  beforeRead = async () => {
    if (++reads > 1) return;
    const [{ socket }] = await arrival;
    caller.abort();
    await new Promise((resolve) => socket.once('close', resolve));
  };
  const search = fetch(`${server.url}/api/sessions/${session.id}/feed?search=dawn&limit=1`, {
    headers: { authorization: `Bearer ${gm.token}` },
    signal: caller.signal,
  });
  await expect(search).rejects.toThrow(/aborted/);

  const [, response] = await arrival;
  await eventually(() => expect(response.writableEnded).toBe(true));
  expect(reads).toBe(1);
});

it('treats a secret entry as one that does not exist', async () => {
  const { gm, mara } = await raceTable();
  const { feed } = await gm.send({ type: 'dice.roll', notation: 'd6', secret: true });
  const refusal = (before) => mara.feed({ before }).catch((error) => error.problem);

  expect(await refusal(feed[0].id)).toEqual(await refusal('nothing'));
  expect(await refusal('nothing')).toMatchObject({ code: 'not_found' });
});

it.each([0, 501, 'many'])('refuses a limit of %s', async (limit) => {
  const { mara } = await raceTable();
  await expect(mara.feed({ limit })).rejects.toMatchObject({
    status: 400,
    message: expect.stringMatching(/^limit/),
  });
});

it('lets the GM, and nobody else, look through another seat', async () => {
  const { session, gm, mara } = await raceTable();
  const theo = await session.join('Theo');
  await gm.send({ type: 'runner.enter', name: 'Fox', hidden: true });
  await gm.send({ type: 'handout.give', title: 'A short cut', to: [mara.seat] });
  await mara.send(await firstMove(mara));

  for (const [as, reader] of [
    [mara.seat, mara],
    [theo.seat, theo],
    ['spectator', session.spectator],
  ]) {
    expect(await gm.view({ as })).toEqual(await reader.view());
    expect(await gm.feed({ as })).toEqual(await reader.feed());
  }
  for (const nosy of [theo, session.spectator]) {
    await expect(nosy.view({ as: gm.seat })).rejects.toMatchObject({ status: 403 });
    await expect(nosy.feed({ as: mara.seat })).rejects.toMatchObject({ status: 403 });
  }
});

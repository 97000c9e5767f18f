import { describe, expect, it } from 'vitest';
import { importInto } from '../../record/testing.ts';
import { PNG } from '../../testing/pictures.ts';
import { serve } from '../../testing/race.ts';

async function evening(game = 'overlord') {
  const server = await serve();
  const session = await server.create({ game, demo: true });
  const [gm, mara, theo] = [session.host, await session.join('Mara'), await session.join('Theo')];
  const [character] = Object.values((await gm.view()).view.game.characters);
  const upload = async (seat) => (await seat.upload(new Blob([PNG]))).id;

  /** The names of those who are served a picture. */
  async function servedTo(picture) {
    const served = [];
    for (const [name, caller] of Object.entries({ gm, mara, theo, spectator: session.spectator })) {
      const answer = await caller.picture(picture).catch((error) => error);
      if (answer instanceof Blob) served.push(name);
      else expect(answer).toMatchObject({ status: 404, reason: 'no_such_picture' });
    }
    return served;
  }
  return { server, session, gm, mara, theo, character, upload, servedTo };
}

const EVERYBODY = ['gm', 'mara', 'theo', 'spectator'];

it('serves an unused upload to its uploader, even if its id is in the chat', async () => {
  const { mara, upload, servedTo } = await evening();
  const picture = await upload(mara);
  await mara.send({ type: 'chat.say', text: picture });

  expect(await servedTo(picture)).toEqual(['gm', 'mara']);
});

it('serves a private handout’s picture to those who hold it', async () => {
  const { gm, theo, upload, servedTo } = await evening();
  const picture = await upload(gm);
  await gm.send({ type: 'handout.give', title: 'A letter', picture, to: [theo.seat] });

  expect(await servedTo(picture)).toEqual(['gm', 'theo']);
});

it('leaves a private picture out of the export of a seat that is named after it', async () => {
  const { gm, mara, theo, upload } = await evening();
  const picture = await upload(gm);
  await gm.send({ type: 'handout.give', title: 'A letter', picture, to: [theo.seat] });
  await mara.send({ type: 'seat.rename', name: picture });

  const exportedTo = async (seat) => (await (await seat.export()).text()).includes('"base64"');
  expect([await exportedTo(theo), await exportedTo(mara)]).toEqual([true, false]);
});

it('no longer serves a GM’s upload to them once they are a player', async () => {
  const { gm, mara, upload, servedTo } = await evening();
  await gm.send({ type: 'seat.promote', seat: mara.seat, gm: true });
  const picture = await upload(mara);
  await gm.send({ type: 'seat.promote', seat: mara.seat, gm: false });

  expect(await servedTo(picture)).toEqual(['gm']);
});

describe.each(['overlord', 'aym'])('a portrait in %s', (game) => {
  it('is secret on the shelf and on a hidden foe, and no player can borrow it', async () => {
    const { gm, mara, character, upload, servedTo } = await evening(game);
    const portrait = await upload(gm);
    const sheet = { ...character.sheet, portrait };

    await gm.send({ type: 'shelf.put', items: [{ item: { kind: 'foe', sheet } }] });
    await gm.send({ type: 'foes.add', foes: [{ sheet, hidden: true }] });
    await expect(mara.send({ type: 'combatant.join', sheet })).rejects.toHaveProperty(
      'problem.reason',
      'no_such_picture',
    );
    expect(await servedTo(portrait)).toEqual(['gm']);

    await gm.send({ type: 'foes.add', foes: [{ sheet }] });
    expect(await servedTo(portrait)).toEqual(EVERYBODY);
  });

  it('is still served for replays when its bearer has gone, here and after an import', async () => {
    const { server, gm, character, upload, servedTo } = await evening(game);
    const portrait = await upload(gm);
    await gm.send({ type: 'foes.add', foes: [{ sheet: { ...character.sheet, portrait } }] });
    await gm.send({ type: 'rewind.undo' });
    expect(await servedTo(portrait)).toEqual(EVERYBODY);

    const copy = await importInto(server, await (await gm.export()).text());
    expect((await copy.spectator.picture(portrait)).type).toBe('image/png');
  });
});

describe('the pictures of scenes and people', () => {
  it('are secret until shown, and stay in reach of the feed and the replay', async () => {
    const { gm, upload, servedTo } = await evening('aym');
    const [picture, portrait] = [await upload(gm), await upload(gm)];
    await gm.send({ type: 'person.put', person: { name: 'Ferryman', portrait } });
    const people = Object.keys((await gm.view()).view.table.people);
    await gm.send({ type: 'scene.put', scene: { title: 'The ford', picture, people } });
    expect([await servedTo(picture), await servedTo(portrait)]).toEqual([['gm'], ['gm']]);

    await gm.send({ type: 'scene.show', scene: (await gm.view()).view.table.scenes[0].id });
    await gm.send({ type: 'stage.show', title: 'The far bank' });
    expect([await servedTo(picture), await servedTo(portrait)]).toEqual([EVERYBODY, EVERYBODY]);
  });

  it('show a face to those who hear the person speak', async () => {
    const { gm, upload, servedTo } = await evening('aym');
    const portrait = await upload(gm);
    await gm.send({ type: 'person.put', person: { name: 'Ferryman', portrait } });
    const [as] = Object.keys((await gm.view()).view.table.people);

    await gm.send({ type: 'table.arrange', spectatorChat: false });
    await gm.send({ type: 'chat.say', as, text: 'Two coins.' });
    expect(await servedTo(portrait)).toEqual(['gm', 'mara', 'theo']);

    await gm.send({ type: 'table.arrange', spectatorChat: true });
    await gm.send({ type: 'chat.say', as, text: 'Three.' });
    expect(await servedTo(portrait)).toEqual(EVERYBODY);
  });
});

describe('the picture that a handout was given with', () => {
  it('stays in its holders’ feed when the page gets another, and goes with the handout', async () => {
    const { gm, theo, upload, servedTo } = await evening();
    const [first, second] = [await upload(gm), await upload(gm)];
    await gm.send({ type: 'handout.give', title: 'A map', picture: first, to: [theo.seat] });
    const [id] = Object.keys((await gm.view()).view.table.pages);

    await gm.send({ type: 'page.put', id, picture: second });
    expect(await servedTo(first)).toEqual(['gm', 'theo']);
    await gm.send({ type: 'page.remove', id });
    expect([await servedTo(first), await servedTo(second)]).toEqual([[], []]);
  });
});

describe('taking out a handout', () => {
  const give = async (gm, picture, to = 'all') =>
    (await gm.send({ type: 'handout.give', title: 'A map', picture, to })).feed[0].id;

  it('keeps its picture until the last handout that uses it has gone', async () => {
    const { gm, theo, upload, servedTo } = await evening();
    const picture = await upload(gm);
    const [open, personal] = [await give(gm, picture), await give(gm, picture, [theo.seat])];

    await gm.send({ type: 'entry.remove', entry: open });
    expect(await servedTo(picture)).toEqual(['gm', 'theo']);
    await gm.send({ type: 'entry.remove', entry: personal });
    expect(await servedTo(picture)).toEqual([]);
  });

  it.each([
    ['a foe', (sheet) => ({ type: 'foes.add', foes: [{ sheet }] }), EVERYBODY],
    ['a hidden foe', (sheet) => ({ type: 'foes.add', foes: [{ sheet, hidden: true }] }), ['gm']],
    [
      'the shelf',
      (sheet) => ({ type: 'shelf.put', items: [{ item: { kind: 'foe', sheet } }] }),
      ['gm'],
    ],
  ])('keeps a picture that is a portrait on %s', async (_, use, served) => {
    const { gm, character, upload, servedTo } = await evening();
    const portrait = await upload(gm);
    await gm.send(use({ ...character.sheet, portrait }));

    await gm.send({ type: 'entry.remove', entry: await give(gm, portrait) });
    expect(await servedTo(portrait)).toEqual(served);
  });
});

import { LIMITS } from '@roundkeeper/protocol';
import { kit as aym } from '@roundkeeper/rules/games/aym';
import { kit as overlord } from '@roundkeeper/rules/games/overlord';
import { describe, expect, it } from 'vitest';
import { PNG } from '../testing/pictures.ts';
import { serve } from '../testing/race.ts';

const KITS = { aym, overlord };

const tableOf = async (caller) => (await caller.view()).view.table;
const gameOf = async (caller) => (await caller.view()).view.game;
const save = async (caller, query = {}) => (await caller.saveAdventure(query)).text();
const load = (caller, file) =>
  caller.loadAdventure(new Blob([typeof file === 'string' ? file : JSON.stringify(file)]));
const sampleOf = (server, game) => server.api.json(`/api/adventures/${game}`);
const titled = (list, title) => Object.values(list).find((each) => each.title === title);

describe.each(['overlord', 'aym'])('in %s', (game) => {
  it('the sample is the GM’s secret, and survives an export', async () => {
    const server = await serve();
    const { host, spectator } = await server.create({ game, adventure: true });
    const { title, scenes } = await sampleOf(server, game);

    const table = await tableOf(host);
    expect(table.name).toBe(title);
    expect(table.scenes.map(({ text }) => text)).toEqual(scenes.map(({ text }) => text));
    expect(await (await spectator.export()).text()).not.toMatch(/Secret|Read the scene|boss/);

    const copy = await server.api.import(await host.export());
    expect((await tableOf(server.api.session(copy.id, copy.token))).scenes).toEqual(table.scenes);
  });

  it('the sample’s fights start from their scenes, with foes that play themselves', async () => {
    const session = await (await serve()).create({ game, adventure: true });
    const { host } = session;
    const { sheet } = KITS[game].readyMade[0];
    await (await session.join('Wren')).send({ type: 'combatant.join', sheet });

    const foesMet = [];
    for (const { id } of (await tableOf(host)).scenes.filter(({ encounter }) => encounter)) {
      await host.send({ type: 'scene.show', scene: id });
      await host.send({ type: 'stage.fight' });
      const foes = Object.values((await gameOf(host)).characters).filter(({ foe }) => foe);
      foesMet.push(foes.filter(({ automatic }) => automatic).length);
      await host.send({ type: 'health.damage', characters: foes.map(({ id }) => id), amount: 999 });
    }
    expect(foesMet).toEqual([3, 1]);
  });

  it('a scene’s check is called, and its loot is given once until that is undone', async () => {
    const { host } = await (await serve()).create({ game, adventure: true });
    const { id, check, loot } = (await tableOf(host)).scenes[1];
    await host.send({ type: 'scene.show', scene: id });
    await host.send({ type: 'check.set', challenge: check });
    expect((await gameOf(host)).challenge).toMatchObject(check);

    const give = () => host.send({ type: 'reward.give', ...loot, once: id });
    await give();
    await expect(give()).rejects.toMatchObject({ reason: 'reward_given' });
    await host.send({ type: 'rewind.undo' });
    await give();
    expect(Object.values((await gameOf(host)).loot)).toMatchObject([
      loot.items[0],
      { count: loot.coins },
    ]);
  });
});

it('edits a scene’s check and loot with the scene, in the game’s own terms', async () => {
  const { host } = await (await serve()).create({ game: 'aym' });
  const base = { title: 'The ford', check: { task: 'Swim', target: 12 } };
  await host.send({ type: 'scene.put', scene: base });
  const [{ id }] = (await tableOf(host)).scenes;
  const put = (changes) =>
    host.send({ type: 'scene.put', id, base, scene: { ...base, ...changes } });

  await put({ check: { task: 'Wade', target: 12 } });
  await put({ loot: { items: [{ name: 'Eel' }] } });
  expect((await tableOf(host)).scenes).toMatchObject([
    { check: { task: 'Wade', target: 12 }, loot: { items: [{ name: 'Eel', count: 1 }], coins: 0 } },
  ]);
  await expect(put({ check: { difficulty: 10 } })).rejects.toMatchObject({ reason: 'bad_input' });
});

it('saves what the GM chooses, and loads it beside what another table has', async () => {
  const server = await serve();
  const { host: author } = await server.create({ game: 'overlord', adventure: true });
  const { id: picture } = await author.upload(new Blob([PNG]));
  await author.send({ type: 'person.put', person: { name: 'Harl', portrait: picture } });
  await author.send({ type: 'page.put', title: 'Diary', text: 'Xyzzy', secret: true });
  const from = await tableOf(author);
  await author.send({ type: 'page.give', id: from.scenes[0].handouts[0] });

  const file = await save(author, {
    scenes: [from.scenes[0].id, from.scenes[3].id],
    pages: [titled(from.pages, 'Running The Stolen Morning').id],
  });
  expect(file).not.toMatch(/Xyzzy|Thackle"|Brass Gardener/);

  const other = await server.create({ game: 'overlord' });
  const [gm, wren] = [other.host, await other.join('Wren')];
  await gm.send({ type: 'scene.put', scene: { title: 'Ours' } });
  const seen = await wren.view();
  expect(await load(gm, file)).toEqual({ title: 'The Stolen Morning', scenes: 2 });
  expect(await wren.view()).toEqual(seen);

  const { scenes, people, pages, shelf } = await tableOf(gm);
  const [ours, first, fight] = scenes;
  expect(ours.title).toBe('Ours');
  expect(first.id).not.toBe(from.scenes[0].id);
  expect(people[first.people[0]].name).toBe('Odile');
  expect(pages[first.handouts[0]]).toMatchObject({ kind: 'handout', secret: true });
  expect(Object.keys(pages)).toHaveLength(2);
  expect(shelf[fight.encounter]).toEqual(from.shelf[from.scenes[3].encounter]);
  expect(fight.check).toEqual(from.scenes[3].check);

  const { portrait } = Object.values(people).find(({ name }) => name === 'Harl');
  expect(Buffer.from(await (await gm.picture(portrait)).arrayBuffer())).toEqual(PNG);
  await expect(wren.picture(portrait)).rejects.toMatchObject({ status: 404 });
  await expect(load(gm, file)).rejects.toMatchObject({ reason: 'adventure_loaded' });
  await expect(load(wren, file)).rejects.toMatchObject({ reason: 'gm_only' });
  await expect(save(wren)).rejects.toMatchObject({ reason: 'gm_only' });
  await expect(save(other.spectator)).rejects.toMatchObject({ status: 403 });
});

it('gives the handouts to whoever loads them where there is no GM', async () => {
  const server = await serve();
  const wren = await (await server.create({ game: 'aym', gm: false })).join('Wren');
  await load(wren, await sampleOf(server, 'aym'));
  const [{ handouts }] = (await tableOf(wren)).scenes;
  const { feed } = await wren.send({ type: 'page.give', id: handouts[0] });
  expect(feed).toMatchObject([{ text: 'A handout: A note in alphabet pasta' }]);
});

it('names what is wrong with a file, and keeps nothing of it', async () => {
  const server = await serve();
  const { host } = await server.create({ game: 'overlord' });
  await host.send({ type: 'scene.put', scene: { title: 'Ours' } });
  const sample = await sampleOf(server, 'overlord');
  const withScene = (scene, rest = {}) => ({ ...sample, scenes: [scene], ...rest });
  const pictured = (data) =>
    withScene({ title: 'A', picture: 'map' }, { pictures: [{ id: 'map', data }] });
  const long = { title: 'A', text: 'word '.repeat(LIMITS.document / 5) };
  const tooMany = Array.from({ length: LIMITS.scenes }, () => ({ title: 'A', picture: 'map' }));
  const before = await host.view();

  for (const [file, cause] of [
    [await sampleOf(server, 'aym'), 'for another game: “aym”'],
    [{ format: 'roundkeeper-bestiary', foes: [] }, 'This is a bestiary'],
    [await (await host.export()).text(), 'export of a whole session'],
    [JSON.stringify(sample, null, 2).slice(0, 3_000), 'not valid JSON'],
    ['', 'empty'],
    [[1, 2], 'not an adventure'],
    [{ ...sample, version: 2 }, 'newer Roundkeeper'],
    [withScene({ title: 'A', people: ['bob'] }), 'people names “bob”'],
    [withScene({ title: 'A', check: { difficulty: 'hard' } }), 'difficulty is “hard”'],
    [withScene({ title: 'A', picture: 'map' }), 'picture “map” is not in the file'],
    [{ ...sample, people: [...sample.people, sample.people[0]] }, '“odile” twice'],
    [pictured('AAAA'), 'Picture “map”: That is not a PNG'],
    [{ ...sample, scenes: Array(60).fill(long) }, 'may come to 1 MB'],
    [{ ...pictured(PNG.toString('base64')), scenes: tooMany }, 'holds 100 prepared scenes'],
    [' '.repeat(LIMITS.adventureBytes + 1), 'limit of 20 MB'],
  ]) {
    await expect(load(host, file)).rejects.toThrow(cause);
  }
  expect(await host.view()).toEqual(before);
  expect(JSON.parse(await (await host.export()).text()).pictures).toEqual([]);
});

it('has no sample for a table without a GM, or for a game without a stage', async () => {
  const server = await serve();
  await expect(server.create({ game: 'aym', gm: false, adventure: true })).rejects.toMatchObject({
    reason: 'table_has_no_gm',
  });
  await expect(server.create({ game: 'ld50', adventure: true })).rejects.toMatchObject({
    reason: 'game_has_no_stage',
  });
});

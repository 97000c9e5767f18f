import { LIMITS } from '@roundkeeper/protocol';
import { expect, it } from 'vitest';
import { storedText } from '../log/testing.ts';
import { say, serve } from '../testing/race.ts';

/** A scene, some talk, a fight that the party wins, and a secret of each kind. */
async function eveningPlayed(table = {}) {
  const server = await serve();
  const session = await server.create({ game: 'overlord', demo: true, ...table });
  const [gm, wren] = [session.host, await session.join('Wren')];
  const pin = async (caller, command) =>
    caller.send({ type: 'entry.pin', entry: (await caller.send(command)).feed[0].id });

  await gm.send({ type: 'fight.end' });
  await gm.send({ type: 'evening.end', recap: '' });
  await gm.send({ type: 'stage.show', title: 'A wrong turn' });
  await gm.send({ type: 'rewind.undo' });
  await gm.send({ type: 'stage.show', title: 'The *ford*', text: 'Mist. <b>Cold</b> **water**.' });
  await pin(wren, say('The ferryman *lies*'));
  await wren.send(say('Pizza is here'));
  await pin(wren, { type: 'chat.whisper', text: 'Xyzzy' });
  await gm.send({ type: 'page.put', title: 'Plot', text: 'Xyzzy', secret: true });
  await wren.send({ type: 'page.put', title: 'Debts', text: '![ten](https://example.org/x.png)' });

  await gm.send({ type: 'fight.start' });
  const everybody = Object.values((await gm.view()).view.game.characters);
  const foes = everybody.filter(({ side }) => side !== everybody[0].side);
  await gm.send({ type: 'chat.say', as: foes[0].id, text: '/me sneers' });
  await gm.send({ type: 'health.damage', characters: foes.map(({ id }) => id), amount: 9_999 });
  return { server, session, gm, wren, foe: foes[0].name };
}

const recapOf = async (caller) =>
  Object.values((await caller.view()).view.table.pages).findLast(({ kind }) => kind === 'recap');

it('drafts a recap of tonight’s scenes, pins and fights, as far as they are public and stand', async () => {
  const { gm, wren, foe } = await eveningPlayed();
  const { recap } = await gm.recap();

  expect(recap.split('\n')).toEqual([
    '**The \\*ford\\***',
    '- Wren: The ferryman *lies*',
    expect.stringMatching(new RegExp(`^- Victory: .+\\. Down: ${foe}`)),
  ]);

  const { feed } = await gm.send({ type: 'evening.end' });
  expect(feed).toMatchObject([{ text: 'Evening 2 ends', body: recap, milestone: 'evening' }]);
  expect(await recapOf(wren)).toMatchObject({ title: 'Evening 2', text: recap });
  expect(await gm.recap()).toEqual({ recap: '' });
});

it('leaves last week’s pins out of the recap of an evening with very long scenes', async () => {
  const { gm } = await eveningPlayed();
  await gm.send({ type: 'evening.end' });
  const text = '字'.repeat(LIMITS.document);
  const count = Math.ceil(LIMITS.feedPageBytes / Buffer.byteLength(text)) + 1;
  const titles = Array.from({ length: count }, (_, n) => `Room ${n}`);
  for (const title of titles) await gm.send({ type: 'stage.show', title, text });

  expect((await gm.recap()).recap).toBe(titles.map((title) => `**${title}**`).join('\n\n'));
});

it('keeps a speaker’s name as text in a recap', async () => {
  const { gm, wren } = await eveningPlayed();
  await wren.send({ type: 'seat.rename', name: '*Wren*' });
  await wren.send({ type: 'entry.pin', entry: (await wren.send(say('*Run*'))).feed[0].id });

  expect((await gm.recap()).recap).toContain('- \\*Wren\\*: *Run*');
});

it('tells a scene that was corrected once, as it was left', async () => {
  const { gm } = await eveningPlayed();
  await gm.send({ type: 'stage.show', title: 'The imn', text: 'Rian.' });
  const corrects = (await gm.view()).view.game.scene.id;
  await gm.send({ type: 'stage.show', title: 'The inn', text: 'Rain.', corrects });

  const book = await (await gm.fetch('/book.md')).text();
  expect(book).toContain('### The inn\n\nRain.');
  expect(book + (await gm.recap()).recap).not.toMatch(/imn|Rian/);
  const { scenes } = await gm.json('/chapters');
  expect(scenes.map(({ title }) => title)).toEqual(['The *ford*', 'The inn']);
});

it('ends an evening once, however many try', async () => {
  const { gm, wren } = await eveningPlayed();
  const end = { type: 'evening.end', evening: 2, recap: 'We won.' };

  await expect(wren.send(end)).rejects.toMatchObject({ status: 403 });
  await gm.send(end);
  await expect(gm.send(end)).rejects.toMatchObject({ problem: { reason: 'other_evening' } });
});

it('tells a recap as it was last edited, and erases it with its entry', async () => {
  const { server, session, gm, wren } = await eveningPlayed();
  const { feed } = await gm.send({ type: 'evening.end', recap: 'We lost.' });
  const { id } = await recapOf(gm);

  await expect(wren.send({ type: 'page.put', id, text: 'No' })).rejects.toMatchObject({
    status: 403,
  });
  await gm.send({ type: 'page.put', id, text: 'Plugh won.' });
  await server.restart();
  expect((await wren.milestones()).entries.at(-1).body).toBe('Plugh won.');

  await gm.send({ type: 'entry.remove', entry: feed[0].id });
  expect((await wren.milestones()).entries.at(-1)).not.toHaveProperty('body');
  expect(await storedText(server, session.id)).not.toMatch(/Plugh|We lost/);
});

it('takes out of a recap what is taken out of the feed, and none of the GM’s own words', async () => {
  const { server, session, gm, wren, foe } = await eveningPlayed();
  const takeOut = async (search, words) => {
    const [{ id: entry }] = (await gm.feed({ search })).entries;
    await gm.send({ type: 'entry.remove', entry, words });
  };
  const recap = `${(await gm.recap()).recap}\nPizza is here, said Xyzzy. ${foe}s fled.`;
  const [ended] = (await gm.send({ type: 'evening.end', recap })).feed;
  const [pinned] = (await gm.feed({ pinned: true })).entries;
  await gm.send({ type: 'entry.unpin', entry: pinned.id });

  for (const search of ['ferryman', 'ford', 'Pizza', 'Xyzzy', 'Wren took']) await takeOut(search);
  await server.restart();

  const { id, text } = await recapOf(wren);
  expect(text.split('\n')).toEqual([
    '**[…]**',
    expect.stringMatching(/^- Unnamed \d+: \[…\]$/),
    expect.stringMatching(/^- Victory/),
    `Pizza is here, said Xyzzy. ${foe}s fled.`,
  ]);
  expect((await wren.milestones()).entries.at(-1)).toMatchObject({ page: id, body: text });
  expect(await storedText(server, session.id)).not.toMatch(/ferryman|ford\b|Wren/);
  expect((await server.store.rowByKey(session.id, ended.id)).fingerprint).toBe('');
});

it('saves the same book for the GM as for a player, with no secret or table talk', async () => {
  const { gm, wren, foe } = await eveningPlayed();
  await gm.send({ type: 'evening.end', recap: 'We *won*.' });
  const [book, wrens] = await Promise.all(
    [gm, wren].map(async (caller) => (await caller.fetch('/book.md')).text()),
  );

  expect(wrens).toBe(book);
  expect(book).not.toMatch(/Xyzzy|Plot|Pizza|wrong turn/);
  expect(book.slice(book.indexOf('## Evening 2')).split('\n\n')).toEqual([
    '## Evening 2',
    expect.stringMatching(/^\*\d{4}-\d\d-\d\d\*$/),
    '### The \\*ford\\*',
    'Mist. \\<b\\>Cold\\</b\\> **water**.',
    '**Wren:** The ferryman *lies*',
    '**The fight begins: The \\*ford\\***',
    `${foe} sneers`,
    expect.stringMatching(/ down\*$/),
    expect.stringMatching(/^\*\*Victory/),
    '### Recap',
    'We *won*.',
    '## Journal',
    '### Debts',
    '\\![ten](<https://example.org/x.png>)\n',
  ]);
});

it('takes a quotation out of a recap, though the GM has trimmed and corrected it', async () => {
  const { server, session, gm, wren } = await eveningPlayed();
  const said = 'well, my real adress is 12 plugh lane in xyzzyton, so come by on any old day';
  const [{ id: entry }] = (await wren.send(say(said))).feed;
  const recap =
    'Come by on any old day! “My address is *12 Plugh Lane*, in Xyzzyton.” We left, so come by.';
  await gm.send({ type: 'evening.end', recap });
  await gm.send({ type: 'entry.remove', entry });

  expect((await recapOf(wren)).text).toBe('[…]! “My address […].” We left, so come by.');
  expect(await storedText(server, session.id)).not.toMatch(/plugh|old day/i);
});

it.each(['', 'Rude. '])(
  'leaves a recap whole when “%s” and a copy of it are taken out',
  async (lead) => {
    const { gm, wren } = await eveningPlayed();
    const recap = 'The party crossed the marsh at dawn, and found the silver key.';
    await gm.send({ type: 'evening.end', recap });
    const [{ id: entry }] = (await wren.send(say(lead + recap))).feed;
    await wren.send({ type: 'entry.pin', entry });
    await gm.send({ type: 'entry.remove', entry });

    expect((await recapOf(wren)).text).toBe(recap);
  },
);

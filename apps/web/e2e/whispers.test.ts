import { expect } from 'vitest';
import {
  atTable,
  button,
  eventually,
  feedLines,
  inspect,
  say,
  seesInFeed,
  test,
} from './harness/index.ts';

const box = (page) => page.getByRole('textbox', { name: 'Message', exact: true });

async function chatOn(phone) {
  await button(phone, 'Feed and chat').click();
  return phone;
}

test('a whisper shows whom it is for, and goes to nobody by a guess', async ({ gather }) => {
  const party = await gather({ game: 'overlord', seatName: 'Dana' });
  const [gm, ann, annMarie] = [
    await party.host(),
    await party.player('Ann', 'laptop'),
    await chatOn(await party.player('Ann Marie')),
  ];

  await say(gm, '/w Ann marie is the traitor');
  await gm.getByText('Who is it for?').waitFor();
  await inspect(gm, 'whisper-choice-laptop');
  await button(gm, 'Ann').click();
  await gm.locator('p', { hasText: /^Whisper to Ann$/ }).waitFor();
  await gm.keyboard.press('Enter');
  await seesInFeed(ann, /GM\s*Dana to Ann[^]*marie is the traitor/);

  await say(annMarie, '／ｗ I steal the gem');
  await seesInFeed(gm, /Ann Marie to the GM[^]*I steal the gem/);

  await say(annMarie, '/w Ana hello');
  await inspect(annMarie, 'whisper-choice-phone');
  await button(annMarie, 'Ann').click();
  await annMarie.locator('p', { hasText: 'Whisper to Ann (the GM reads it too)' }).waitFor();
  await inspect(annMarie, 'whisper-ready-phone');
  await button(annMarie, 'Send').click();
  for (const reader of [gm, ann, annMarie]) await seesInFeed(reader, /read by the GM too[^]*hello/);

  expect(await feedLines(annMarie, 'traitor').count()).toBe(0);
  expect(await feedLines(ann, 'steal').count()).toBe(0);
  await say(gm, '/roll １ｄ８ slashing ＋ ２ｄ６ fire');
  await seesInFeed(ann, 'Dana rolls 1d8 + 2d6 (slashing, fire)');
  await inspect(ann, 'whisper-feed-laptop');
});

test('a long paste is kept whole, with its lines, and says why it cannot go', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const wren = await chatOn(await party.player('Wren'));
  const verse = 'The crypt is cold, and the stair winds on.\n'.repeat(56).slice(0, 2_400);

  await box(wren).focus();
  await wren.keyboard.insertText(verse);
  await wren.keyboard.press('Enter');
  await wren.getByText('A message holds 2,000 characters. Cut 400').waitFor();
  expect(await box(wren).inputValue()).toBe(verse);
  await inspect(wren, 'long-message-phone');

  await box(wren).fill('One');
  await wren.keyboard.press('Shift+Enter');
  await wren.keyboard.type('Two');
  await wren.keyboard.press('Enter');
  await eventually(() =>
    wren
      .getByText(/^One\s+Two$/)
      .last()
      .innerText(),
  ).toBe('One\nTwo');
  const { entries } = await party.api.feed();
  expect(entries.filter(({ kind }) => kind === 'chat')).toMatchObject([{ text: 'One\nTwo' }]);
});

test('an unsent whisper is one after a reload, even if its listener has left', async ({
  server,
  gather,
}) => {
  const party = await gather({ game: 'overlord' });
  const { seat } = await server.api.join(party.id, { invite: party.invites.player, name: 'Ann' });
  const gm = await party.host();
  await gm.getByLabel('Voice').selectOption({ label: 'Whisper to Ann' });
  await box(gm).fill('The duke is a lich');

  await party.api.send({ type: 'seat.remove', seat });
  await gm.reload();
  await atTable(gm);
  expect(await box(gm).inputValue()).toBe('The duke is a lich');
  await box(gm).press('Enter');

  await gm.getByText('There is no such seat').waitFor();
  await eventually(() => box(gm).inputValue()).toBe('The duke is a lich');
  expect(await gm.getByLabel('Voice').locator(':checked').innerText()).toBe('Whisper to Ann');
});

test('a whisper typed into a story is not told', async ({ gather }) => {
  const party = await gather({ game: 'ld50', demo: true });
  const gm = await party.host();
  const story = gm.getByLabel('Add to the story');

  await story.fill('／ｗ I steal the gem');
  await story.evaluate((field) => field.form.requestSubmit());
  await gm.getByText('/w works only in the chat box').waitFor();
  expect(await story.inputValue()).toBe('／ｗ I steal the gem');
  expect(await party.api.feed({ search: 'steal the gem' })).toMatchObject({ entries: [] });
});

test('with the chat closed, a spectator sees a roll and not its comment', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  await party.api.send({ type: 'table.arrange', spectatorChat: false });
  const [wren, spectator] = [await party.player('Wren', 'laptop'), await party.spectator()];

  await say(wren, '/roll d20 to poison the duke');
  await seesInFeed(wren, 'Wren rolls d20 (to poison the duke)');
  await seesInFeed(spectator, 'Wren rolls d20:');
  expect(await spectator.content()).not.toContain('poison');
});

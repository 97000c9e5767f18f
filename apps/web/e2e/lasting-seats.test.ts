import { expect } from 'vitest';
import { atTable, button, closeDialog, eventually, inspect, test } from './harness/index.ts';

const cookiesOf = async (page) => (await page.context().cookies()).length;

/** As Safari does after a week away. */
async function eraseStorage(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

test('a host keeps their link, outlasts erased storage, and forgets the table for good', async ({
  server,
  open,
}) => {
  const page = await open('phone', server.url);
  await button(page, 'Host a game').click();
  await page.getByLabel('Name of the table').fill('The Sunken Crypt');
  await button(page, 'Open the table').click();
  await atTable(page);
  await closeDialog(page);
  await button(page, 'Keep my link').waitFor();
  await inspect(page, 'link-offer-phone');
  await button(page, 'Keep my link').click();
  const link = await page.getByLabel('Seat link').inputValue();
  await inspect(page, 'keep-link-phone');
  await eventually(() => cookiesOf(page)).toBe(1);

  await eraseStorage(page);
  await atTable(page);
  await page.goto(server.url);
  await eraseStorage(page);
  await button(page, 'Forget The Sunken Crypt').click();
  await button(page, 'Forget it').click();
  await page.getByText('Your tables').waitFor({ state: 'detached' });
  expect(await cookiesOf(page)).toBe(0);

  const paste = async (text) => {
    await page.getByLabel('Link to a table').fill(text);
    await button(page, 'Open').click();
  };
  await paste(`https://other.example/s/${'0'.repeat(16)}#${'a'.repeat(22)}`);
  await page.getByText('That link is for another server').waitFor();
  await inspect(page, 'paste-phone');
  await paste(` My seat: ${link.replace(server.url, 'https://last-week.example')}. `);
  await atTable(page);
});

test('at a new address Ann gets her own seat back, and her old device lets go of it', async ({
  server,
  open,
  gather,
}) => {
  const party = await gather({ game: 'overlord', seatName: 'Dana' });
  const [gm, old] = [await party.host(), await party.player('Ann')];
  await server.api.join(party.id, { invite: party.invites.player, name: 'Bartholomew' });
  const invite = server.link(party.id, party.invites.player);
  await old.goto(invite);
  await button(old, 'Continue as Ann').waitFor();
  expect(await old.getByText('Is that you?').count()).toBe(0);
  await inspect(old, 'join-continue-phone');

  const ann = await open('phone', invite.replace(server.url, server.loopbackUrl));
  await button(ann, 'Ann').waitFor();
  await inspect(ann, 'join-names-phone');
  await button(ann, 'Bartholomew').click();
  await button(gm, 'Let them in').waitFor();
  await ann.getByText('Waiting to be let back in').waitFor();
  await inspect(ann, 'join-waiting-phone');
  await button(ann, 'Cancel').click();
  await button(gm, 'Let them in').waitFor({ state: 'detached' });

  await button(ann, /^Dana/).click();
  await ann.getByText(`roundkeeper sessions link ${party.id}`).waitFor();
  await inspect(ann, 'join-host-phone');
  await button(ann, 'Back').click();

  await ann.getByLabel('Your name').fill('ann ');
  await inspect(ann, 'join-typed-phone');
  await ann.keyboard.press('Enter');
  await button(gm, 'Let them in').click();
  await ann.getByText('Ann · Player').waitFor();
  expect((await party.api.info()).seats).toHaveLength(3);

  await old.reload();
  await button(old, 'Ann').waitFor();
  expect(await button(old, 'Continue as Ann').count()).toBe(0);
  await eventually(() => cookiesOf(old)).toBe(0);
});

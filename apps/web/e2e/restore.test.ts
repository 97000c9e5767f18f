import { expect } from 'vitest';
import {
  atTable,
  button,
  closeDialog,
  eventually,
  fromMenu,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';

const notice = (page) => page.getByRole('group', { name: 'Restored from a backup.' });

test.for(['phone', 'laptop'])(
  'the host renews the links after a restore, on a %s',
  async (screen, { gather, server }) => {
    const party = await gather({ game: 'ld50', demo: true });
    const rogue = await server.api.join(party.id, { invite: party.invites.player, name: 'Rogue' });
    await party.api.send({ type: 'seat.promote', seat: rogue.seat, gm: true });
    const mara = await party.player('Mara');
    const host = await party.host(screen);
    if (screen === 'phone') await host.setViewportSize({ width: 360, height: 640 });
    const restore = await server.backUp();
    await party.api.send({ type: 'seat.remove', seat: rogue.seat });
    await restore();

    await notice(host).waitFor();
    await seesInFeed(mara, 'The table was restored from a backup');
    expect(await notice(mara).count()).toBe(0);
    await inspect(host, `restore-notice-${screen}`);

    await button(host, 'Renew the links').click();
    await host.getByText('Also a GM here: Rogue.').waitFor();
    await inspect(host, `restore-renew-${screen}`);
    await button(host, 'Renew them').click();
    const invite = await host.getByLabel('Invite link').first().inputValue();
    await inspect(host, `restore-invite-${screen}`);
    await closeDialog(host);
    expect(await notice(host).count()).toBe(0);

    await mara.getByText('This link no longer works').waitFor();
    const revived = server.api.session(party.id, rogue.token);
    await expect(revived.view()).rejects.toMatchObject({ status: 401 });

    await mara.goto(invite);
    await button(mara, /Mara/).click();
    await button(host, 'Let them in').click();
    await atTable(mara);

    await host.reload();
    await atTable(host);
  },
);

test('the dice hold for a browser that saw play on both sides of the backup', async ({
  gather,
  server,
}) => {
  const party = await gather({ game: 'ld50', demo: true });
  const phone = await party.host('phone');
  const seed = async () => (await party.api.view()).view.table.seed;
  const witnessed = () => phone.evaluate(() => JSON.stringify({ ...localStorage }));

  async function roll() {
    await eventually(async () => (await seed()).salts).toHaveLength(1);
    await eventually(witnessed).toContain((await seed()).salts[0].salt);
    await party.api.send({ type: 'dice.roll', notation: 'd20' });
  }

  await roll();
  const restore = await server.backUp();
  for (let seeds = 0; seeds < 2; seeds++) {
    await party.api.send({ type: 'dice.reveal' });
    await roll();
  }
  await restore();
  await button(phone, 'Keep them').click();
  await notice(phone).waitFor({ state: 'detached' });
  await roll();

  await fromMenu(phone, 'Check the dice');
  await button(phone, 'Check now').click();
  await phone.getByText(/rolls checked: the dice hold/).waitFor();
  await phone.getByText('Every seed matches the fingerprint').waitFor();
  await phone.getByText(/wrote down 2 fingerprints and 2 salts\s+in that lost play/).waitFor();
  await inspect(phone, 'restore-check');
});

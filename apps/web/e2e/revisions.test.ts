import { expect } from 'vitest';
import { LastStand } from '../../server/src/testing/last-stand.ts';
import { card } from './fight.ts';
import {
  atTable,
  button,
  eventually,
  feedLines,
  fromMenu,
  inspect,
  test,
} from './harness/index.ts';

const say = (text: string) => ({ type: 'chat.say', text });

test('a victory that a class takes back leaves the recap, the summary and the card', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', timed: false });
  const fight = await new LastStand(party.api).begin();
  await fight.strike();

  const page = await party.spectator();
  const recap = page.getByRole('region', { name: 'Recap' });
  await recap.getByText('Victory: Foes').waitFor();
  await card(page, 'Vex').getByText('−5').waitFor();
  await button(page, 'Summary and replay').click();
  const replay = page.getByRole('dialog', { name: 'Replay' });
  await replay.getByRole('heading', { name: 'Victory: Foes' }).waitFor();

  await fight.parry();
  await replay.getByRole('heading', { name: 'So far' }).waitFor();
  const linesOfHealth = replay.getByRole('img', { name: /after each move/ }).locator('path');
  const rises = await linesOfHealth.evaluateAll((lines: SVGPathElement[]) =>
    lines.map((line) => line.getBBox().height),
  );
  expect(rises).toEqual([0, 0]);
  await button(page, 'Close').click();
  await card(page, 'Vex')
    .getByText(/^[−+]5$/)
    .waitFor({ state: 'detached' });
  expect(await recap.innerText()).not.toMatch(/Victory|knocked out/);
  expect(await button(page, 'Summary and replay').count()).toBe(0);
  expect(await feedLines(page, 'Victory: Foes').innerText()).toContain('Undone');
  await inspect(page, 'victory-taken-back');

  await fight.win();
  await button(page, 'Summary and replay').click();
  await replay.getByRole('heading', { name: 'Victory: Party' }).waitFor();
  await inspect(page, 'victory-taken-back-summary');
  await button(page, 'Close').click();

  await party.api.send({ type: 'rewind.undo' });
  await button(page, 'Summary and replay').waitFor({ state: 'detached' });
});

test('an open search follows removals, undos and new entries', async ({ gather }) => {
  const party = await gather({ game: 'overlord', timed: false });
  await new LastStand(party.api).begin();
  const { feed } = await party.api.send(say('The fight is fixed'));
  const page = await party.spectator();

  await button(page, 'Search the feed').click();
  await page.getByRole('searchbox').fill('fight');
  await eventually(() => feedLines(page, /./).count()).toBe(2);

  await party.api.send(say('Good luck'));
  await party.api.send(say('What a fight'));
  await feedLines(page, 'What a fight').waitFor();
  await party.api.send({ type: 'entry.remove', entry: feed[0]?.id });
  await feedLines(page, 'is fixed').waitFor({ state: 'detached' });
  await party.api.send({ type: 'rewind.undo' });
  await feedLines(page, 'The fight begins').getByText('Undone').waitFor();
  expect(await feedLines(page, /./).count()).toBe(2);
});

test('a reader far back in the feed stays put through an undo and a removal', async ({
  gather,
}) => {
  const party = await gather({ game: 'overlord', demo: true });
  const page = await party.spectator();
  await party.move();
  const { feed } = await party.api.send(say('Regrettable'));
  for (let line = 0; line < 90; line++) await party.api.send(say(`Line ${line}.`));
  await feedLines(page, 'Line 89.').waitFor();

  const line = feedLines(page, 'Line 10.');
  await eventually(async () => {
    await page.getByRole('log').evaluate((log) => log.scrollTo(0, 0));
    return line.count();
  }).toBe(1);
  await line.evaluate((element) => element.scrollIntoView());
  await button(page, 'Latest').waitFor();
  const top = async () => (await line.boundingBox())?.y ?? NaN;
  const place = await top();

  await party.api.send({ type: 'rewind.undo' });
  await feedLines(page, 'Undone').first().waitFor();
  expect(Math.abs((await top()) - place)).toBeLessThan(2);

  await party.api.send({ type: 'entry.remove', entry: feed[0]?.id });
  await feedLines(page, 'Regrettable').waitFor({ state: 'detached' });
  expect(Math.abs((await top()) - place)).toBeLessThan(2);
});

test('a link to a moment that only the GM saw opens on the one before it', async ({
  gather,
  open,
}) => {
  const party = await gather({ game: 'overlord', demo: true });
  const told = await party.move();
  const { view } = await party.api.json<{ view }>('/view');
  const { sheet } = Object.values<{ sheet }>(view.game.characters)[0];
  await party.api.send({ type: 'foes.add', foes: [{ sheet, hidden: true }] });
  await party.api.send({ type: 'rewind.undo' });

  const gm = await party.host();
  await fromMenu(gm, /Replay/);
  await gm.getByRole('slider', { name: 'Moment' }).press('End');
  await button(gm, 'Link to this moment').click();
  await gm.getByRole('switch', { name: 'Let anybody with the link watch' }).click();
  const link = gm.getByRole('textbox', { name: 'Link' });
  await eventually(() => link.inputValue()).toContain('#');

  const phone = await atTable(await open('phone', await link.inputValue()));
  await phone.getByRole('dialog', { name: 'Replay' }).getByRole('status').getByText(told).waitFor();
});

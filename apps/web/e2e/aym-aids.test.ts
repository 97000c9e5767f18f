import { expect } from 'vitest';
import { moveButton, targets } from './aym-steps.ts';
import { card } from './fight.ts';
import {
  atTable,
  button,
  eventually,
  feedLines,
  inspect,
  seesInFeed,
  test,
} from './harness/index.ts';

const INTENT = 'What are you trying to do?';
const haste = { name: 'Hasted', rounds: 2, stat: 'speed', dice: 1 };
const medic = {
  name: 'Ada',
  role: 'front-lines',
  bought: { hp: 80 },
  inventory: [{ name: 'Potion', kind: 'heal', amount: 10, count: 2 }],
  abilities: [
    { name: 'Rally', rank: 2, cost: 20, kind: 'aid', healing: 10, targets: 3, condition: haste },
  ],
};

/** Ada, with 100 HP and two potions, and Bo and Cy, with 20 each. */
async function camp({ gather, server, open }, houseRules = {}) {
  const party = await gather({ game: 'aym', timed: false, houseRules });
  const { token } = await server.api.join(party.id, { invite: party.invites.player, name: 'Wren' });
  await server.api.session(party.id, token).send({ type: 'combatant.join', sheet: medic });
  await party.api.send({ type: 'sheet.approve', character: 'c1' });
  for (const name of ['Bo', 'Cy']) {
    await party.api.send({ type: 'combatant.join', sheet: { name, role: 'front-lines' } });
  }
  const ada = await atTable(await open('phone', server.link(party.id, token)));
  const fighter = async (id: string) => (await party.api.view()).view.game.characters[id];
  return { party, ada, fighter };
}

test('a potion says what it would heal, and asks before it is wasted', async ({
  gather,
  server,
  open,
}) => {
  const { party, ada, fighter } = await camp({ gather, server, open });
  await button(ada, 'Ability or item').click();
  await button(ada, /^Potion unhurt: heals nothing/).click();
  await ada.getByText('Ada is unhurt. It would heal nothing').waitFor();
  await inspect(ada, 'aym-waste');
  await button(ada, 'Cancel').click();

  await party.api.send({ type: 'health.damage', characters: ['c1'], amount: 4 });
  await button(ada, /^Potion heals only 4 of 10 · 2 left/).click();
  await seesInFeed(ada, 'Ada uses Potion, healing 4');

  await party.api.send({ type: 'foes.add', foes: [{ sheet: { name: 'Imp', role: 'caster' } }] });
  await party.api.send({ type: 'fight.start' });
  await party.api.send({ type: 'turn.reorder', order: ['c1', 'c2', 'c3', 'c4'] });
  await moveButton(ada, 'Potion').click();
  await inspect(ada, 'aym-cure-targets');
  await targets(ada).first().click();
  await ada.getByRole('dialog', { name: 'Waste Potion?' }).waitFor();
  expect((await fighter('c1')).sheet.inventory[0].count).toBe(1);
  await button(ada, 'Use it anyway').click();
  await seesInFeed(ada, 'Ada uses Potion, healing nothing');
});

test('an aid reaches three, and its words outlast a no and a reload', async ({
  gather,
  server,
  open,
}) => {
  const { party, ada } = await camp({ gather, server, open });
  const gm = await party.host();
  await party.api.send({ type: 'health.damage', characters: ['c2', 'c3'], amount: 6 });
  const ask = async () => {
    for (const name of ['Bo', 'Cy'])
      await ada.getByRole('checkbox', { name: new RegExp(`^${name}`) }).check();
    await inspect(ada, 'aym-aid');
    await ada
      .getByRole('group', { name: 'Ways to help' })
      .getByRole('button', { name: /^Rally/ })
      .click();
  };

  await button(ada, 'Ability or item').click();
  await ada.getByLabel(INTENT).fill('get them over the wall');
  await ask();
  await button(gm, 'No').click();
  await seesInFeed(ada, 'The GM says no');
  await ada.reload();
  await button(ada, 'Ability or item').click();
  expect(await ada.getByLabel(INTENT).inputValue()).toBe('get them over the wall');

  await ask();
  await button(gm, 'Yes').click();
  await seesInFeed(ada, 'healing Ada for nothing, Bo for 6 and Cy for 6: get them over the wall');
  await card(ada, 'Cy').getByText('Hasted').waitFor();
  await button(ada, 'Ability or item').click();
  expect(await ada.getByLabel(INTENT).inputValue()).toBe('');
});

test('a refused number stops an award and a call for a check', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  await party.api.send({ type: 'combatant.join', sheet: medic });
  const gm = await party.host();

  await button(gm, 'Award points').click();
  await gm.getByRole('textbox', { name: 'Points each' }).fill('lots');
  await button(gm, 'Award').click();
  await gm.getByRole('textbox', { name: 'Points each' }).fill('70');
  await button(gm, 'Award').click();
  await seesInFeed(gm, '70 points for Ada');
  expect(await feedLines(gm, 'points for Ada').count()).toBe(1);

  await button(gm, 'Call for a check').click();
  await gm.getByLabel('The task').fill('Climb');
  await gm.keyboard.press('Enter');
  await gm.keyboard.type('1.5');
  await button(gm, 'Call for it').click();
  await gm.getByRole('textbox', { name: 'Target', exact: true }).fill('15');
  await button(gm, 'Call for it').click();
  await seesInFeed(gm, 'to reach 15: Climb');
  expect(await feedLines(gm, 'A check is called for').count()).toBe(1);
});

test('a chat battle that becomes a campaign has one party', async ({ gather, server, open }) => {
  const { party, ada, fighter } = await camp({ gather, server, open }, { mode: 'chat' });
  await party.api.send({ type: 'rules.change', rules: { mode: 'campaign' } });
  await seesInFeed(ada, 'Ada, Bo and Cy change sides: Party');
  await button(ada, 'Ability or item').click();
  await eventually(() => ada.getByRole('checkbox').count()).toBe(3);
  expect((await fighter('c2')).side).toBe('Party');
});

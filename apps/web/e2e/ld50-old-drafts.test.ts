import { expect } from 'vitest';
import { atTable, button, closeDialog, eventually, test } from './harness/index.ts';
import { rollAgainst } from './ld50-steps.ts';

/** Leaves drafts in the browser as release 1.0.0 did, and comes back to the table. */
async function upgrade(page, session: string, fields: Record<string, string>) {
  const drafts = Object.entries(fields).map(([field, text]) => ({
    place: `${session} s1 ${field}`,
    text,
  }));
  await page.evaluate(
    (json) => localStorage.setItem('roundkeeper.drafts', json),
    JSON.stringify(drafts),
  );
  await page.reload();
  await atTable(page);
}

const typed = (page, name: string | RegExp) =>
  page.getByRole('textbox', { name, exact: true }).inputValue();

test('a story and a hero that were half written in release 1.0.0 are still there', async ({
  gather,
}) => {
  const party = await gather({ game: 'ld50', gm: false });
  const page = await party.host('phone');
  const hero = {
    name: 'Odo',
    description: '',
    aspects: [{ name: 'Strong arms', modifier: 3 }],
    training: [],
  };
  await upgrade(page, party.id, {
    title: 'The Ferry',
    opening: 'Fog.\nA bell.',
    'first goal': 'Cross',
    hero: JSON.stringify(hero),
  });

  await button(page, 'Write my own').click();
  expect(await typed(page, 'Title')).toBe('The Ferry');
  expect(await typed(page, 'Setting')).toBe('');
  expect(await typed(page, 'Starting scene')).toBe('Fog.\nA bell.');
  expect(await typed(page, 'Goal')).toBe('Cross');
  expect(await typed(page, 'Hero’s name')).toBe('Odo');
  expect(await typed(page, /^Aspect 1/)).toBe('Strong arms');
});

test('so is its unsent prose, which does not come back once it is sent', async ({ gather }) => {
  const party = await gather({ game: 'ld50', trial: true });
  await party.move();
  const page = await party.host();
  await upgrade(page, party.id, {
    move: 'A wolf',
    moment: '1,1,2',
    journal: 'Night fell',
    oracle: 'Is it tame?',
    goal: 'Go home',
    'last words': 'So it ends',
  });

  expect(await typed(page, /come upon/)).toBe('A wolf');
  expect(await typed(page, 'Add to the story')).toBe('Night fell');
  expect(await typed(page, 'A question for the Oracle')).toBe('Is it tame?');
  await button(page, 'Goal reached?').click();
  expect(await typed(page, 'The new goal')).toBe('Go home');
  await page.getByText('The end', { exact: true }).click();
  expect(await typed(page, /^Last words/)).toBe('So it ends');
  await closeDialog(page);

  await button(page, 'Write').click();
  await eventually(() => typed(page, 'Add to the story')).toBe('');
  await page.reload();
  expect(await typed(page, 'Add to the story')).toBe('');
});

test('so is an epitaph', async ({ gather }) => {
  const party = await gather({ game: 'ld50', trial: true });
  await party.move();
  const page = await party.host();
  const [character] = Object.keys((await party.api.view()).view.game.characters);
  await party.api.send({ type: 'party.adjust', ctd: { character, value: 20 } });
  await button(page, 'Face it as an obstacle').click();
  await rollAgainst(page, 50);
  await button(page, 'Write the epitaph').waitFor();

  const [grave] = (await party.api.view()).view.game.graveyard;
  await upgrade(page, party.id, { [`epitaph ${grave.id}`]: 'She tried' });
  expect(await typed(page, 'Epitaph')).toBe('She tried');
});

import { expect } from 'vitest';
import { card } from './fight.ts';
import { button, closeDialog, inspect, test } from './harness/index.ts';
import { setNumber } from './overlord-steps.ts';

test('a half-built sheet outlives a reload, until it is used or discarded', async ({ gather }) => {
  const party = await gather({ game: 'aym' });
  const ada = await party.player('Ada');
  const name = ada.getByLabel('Name', { exact: true });
  const reopen = async () => {
    await ada.reload();
    await button(ada, 'Build your own').click();
  };

  await button(ada, 'Build your own').click();
  await name.fill('Scrap');
  await closeDialog(ada);
  await button(ada, 'Discard them').click();
  await reopen();
  expect(await name.inputValue()).toBe('Challenger');

  await name.fill('Bolt');
  await setNumber(ada, 'Speed points', 30);
  await ada.getByRole('tab', { name: 'Skills' }).click();
  await button(ada, 'Add skill').click();
  await reopen();
  await ada.getByText('Your unsaved work is back.').waitFor();
  expect(await ada.getByLabel('Speed points', { exact: true }).inputValue()).toBe('30');
  await inspect(ada, 'draft-back-phone');

  await ada.getByRole('tab', { name: 'Skills' }).click();
  await ada.getByLabel('Skill name').fill('Sprint');
  await button(ada, 'Join').click();
  await card(ada, 'Bolt').waitFor();
  expect(await ada.evaluate(() => Object.keys(localStorage).join())).not.toContain('sheet');
});

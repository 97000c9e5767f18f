import { expect } from 'vitest';
import { button, eventually, inspect, screenshot, test } from './harness/index.ts';
import { shows } from './in-view.ts';
import { pressByKeys } from './keyboard.ts';
import { face, fails, gain, region, rollAgainst, scene } from './ld50-steps.ts';

const solo = { game: 'ld50', trial: true, gm: false };

test('in a dungeon, a phone turns to whatever each tap leads to', async ({ gather }) => {
  const page = await (await gather(solo)).host('phone');
  const dungeon = region(page, 'The dungeon');

  await button(page, 'Roll the prompts').click();
  await button(page, 'Enter a dungeon').click();
  await page.keyboard.type('The Barrow');
  await page.keyboard.press('Enter');
  await shows(dungeon.getByRole('heading', { name: 'The Barrow' }));
  await inspect(page, 'ld50-phone-dungeon');

  await button(page, 'A monster?').click();
  await shows(dungeon.getByText(/needing \d+/));
  await eventually(() => page.locator(':focus').innerText()).toBe('A trap?');
  await screenshot(page, 'ld50-phone-answer');

  await button(page, 'Learn who lives here').click();
  await shows(scene(page).getByRole('heading', { name: 'An optional obstacle' }));
  await shows(button(page, 'Give up learning who lives here'));
  await screenshot(page, 'ld50-phone-study');
  await button(page, 'Give up learning who lives here').click();
  await shows(scene(page).getByRole('heading', { name: /^Scene 1 · Room 1 of \d/ }));
  await screenshot(page, 'ld50-phone-room');

  await button(page, 'Learn who lives here').click();
  await rollAgainst(page, 1);
  await shows(scene(page).getByText(/page \d+/));
  await inspect(page, 'ld50-phone-dwellers');

  await button(page, 'Leave the dungeon').click();
  await dungeon.waitFor({ state: 'detached' });
  await shows(scene(page).getByRole('heading', { name: /^Scene 1\s*:/ }));
});

test('a die that waits shows, with what it would mean, under a long obstacle', async ({
  gather,
}) => {
  const page = await (await gather(solo)).host('phone');
  await face(page, 'The water rises, and the causeway is gone. '.repeat(12));
  await gain(page, 'INSPIRATION', 'Too curious by half');
  await rollAgainst(page, 50);

  await shows(scene(page).getByText(/^The die shows/));
  await shows(scene(page).getByText('If it stands:'));
  await screenshot(page, 'ld50-phone-waiting');
});

test('a newcomer reads the epitaph that stands, and starts at the scene', async ({ gather }) => {
  const party = await gather(solo);
  const ada = await party.host('phone');
  await face(ada, 'Deep water.');
  await rollAgainst(ada, 50);
  await fails(ada);
  await rollAgainst(ada, 50);
  await button(ada, 'Write the epitaph').click();
  await ada.getByLabel('Epitaph').fill('She could not swim.');
  await ada.keyboard.press('Enter');
  await ada.getByLabel('Epitaph').waitFor({ state: 'detached' });
  await pressByKeys(button(ada, /^A new hero/), { tabs: 3 });
  await button(ada, 'Roll the prompts').click();
  await button(ada, 'Intermission').waitFor();

  const bo = await party.player('Bo');
  const stone = region(bo, 'Recap').getByText(/^Here lies/);
  expect(await stone.innerText()).toBe('Here lies Wren Tallow. “She could not swim.”');

  await button(bo, /Ilse Marrow/).click();
  await button(bo, 'Ilse Marrow steps in').waitFor();
  await shows(scene(bo).getByRole('heading', { name: /^Scene 1/ }));
});

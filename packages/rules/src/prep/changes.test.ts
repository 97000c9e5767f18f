import { expect, it } from 'vitest';
import { kit } from '../games/overlord/index.ts';
import { changesIn } from './changes.ts';

const rat = { ...kit.foe(1, 'brute'), name: 'Rat' };
const ford = (...foes) => ({ kind: 'encounter', name: 'Ford', foes });

it('says that an update would bring a hidden foe into the open, and all else that it changes', () => {
  const stronger = { ...rat, stats: { ...rat.stats, hp: 77 } };
  const before = ford({ sheet: rat, count: 2, hidden: true }, { sheet: { ...rat, name: 'Bat' } });

  expect(changesIn(kit, before, ford({ sheet: stronger, count: 2, side: 'Vermin' }))).toEqual([
    'Rat, Side: Foes → Vermin',
    'Rat, Hidden: yes → no',
    `Rat, HP: ${rat.stats.hp} → 77`,
    'Removed: 1 × Bat',
  ]);
});

import { expect, it } from 'vitest';
import { Ring } from './testing/ring.ts';

it('does not approve a sheet because its player has given it up', () => {
  const ring = new Ring({ houseRules: { approver: 'gm' } });
  const seat = ring.player('Ann');
  ring.foe('Ogre');
  ring.table.send(seat, { type: 'character.assign', character: ring.named('Ann').id, seat: null });

  const { message } = ring.table.refusal(ring.table.host, { type: 'fight.start' });
  expect(message).toBe('Still to be approved: Ann.');
});

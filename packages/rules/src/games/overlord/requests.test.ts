import { expect, it } from 'vitest';
import { duel } from './testing/example-fight.ts';

it('drops a request for a price when its summons leaves', () => {
  const creature = { name: 'Ember', level: 30, archetype: 'brute' } as const;
  const fight = duel({ moves: [{ kind: 'summon', name: 'Call', cost: 20, creature }] });
  fight.move('Vex', 'move.use', { move: 'Call', targets: [] }, [1]);
  fight.tell('Ember', 'move.price', { move: { kind: 'action', name: 'Glow', cost: 0 }, cost: 10 });
  expect(Object.keys(fight.view(fight.host).table.votes)).toHaveLength(1);

  const said = fight.rule({ type: 'fight.end' });
  expect(fight.view(fight.host).table.votes).toEqual({});
  expect(said.at(-1)?.text).toContain('Dropped: that character has left.');
});

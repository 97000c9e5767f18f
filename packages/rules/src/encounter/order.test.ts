import { isRefusal } from '@roundkeeper/protocol';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isStanding, standingSides, underWay } from './sides.ts';
import { brawl } from './testing/brawl.ts';
import { Ring, sheetOf } from './testing/ring.ts';

const set = (who, to) => ({ type: 'combatants.set', characters: [who], to });

const COMMANDS = [
  ({ active }) => ({ type: 'turn.end', by: active }),
  ({ active, who }) => ({ type: 'hit', by: active, target: who, damage: 6 }),
  ({ active, who }) => ({ type: 'hit', by: active, target: who, damage: 10, contested: true }),
  ({ who, other }) => ({ type: 'hit', by: who, target: other, damage: 1 }),
  ({ active, n }) => ({ type: 'delay', by: active, score: n % 3 }),
  ({ fight, who, n }) => ({
    type: 'amend',
    attacker: fight?.earlier?.active,
    target: who,
    lost: n * 2,
  }),
  ({ prompts }) => ({ type: 'prompt.pass', prompt: prompts[0]?.id }),
  ({ fight, active }) => ({ type: 'turn.skip', character: active, round: fight?.round }),
  ({ fight }) => ({ type: 'turn.reorder', order: fight?.order.toReversed() }),
  ({ n }) => ({ type: 'foes.add', foes: [{ sheet: sheetOf('Rat', n % 4), hidden: n % 2 === 0 }] }),
  ({ who, other }) => ({ type: 'combatants.remove', characters: [who, other] }),
  ({ who }) => ({ type: 'health.damage', characters: [who], amount: 10 }),
  ({ who }) => ({ type: 'health.heal', characters: [who], amount: 10 }),
  ({ who, n }) => set(who, { hidden: n % 2 === 0 }),
  ({ who, n }) => set(who, { benched: n % 2 === 0 }),
  ({ who, n }) => set(who, { side: `Side ${n % 3}` }),
  () => ({ type: 'fight.start' }),
];

function expectSound(state) {
  brawl.schemas.state.parse(state);
  const { fight, characters, prompts } = state;
  for (const { on } of prompts) expect(characters[on]).toBeDefined();
  if (!underWay(state)) return;

  const open = Object.values(characters).filter(({ hidden, benched }) => !hidden && !benched);
  expect(fight.order.toSorted()).toEqual(open.map(({ id }) => id).toSorted());
  expect(fight.order).toContain(fight.active);
  if (prompts.length > 0) return;
  expect(isStanding(characters[fight.active])).toBe(true);
  expect(standingSides(state).length).toBeGreaterThan(1);
}

it('always has somebody to act, and everybody in the open once, whatever is done to a fight', () => {
  const step = fc.tuple(fc.nat(COMMANDS.length - 1), fc.nat(11), fc.nat(11));

  fc.assert(
    fc.property(fc.array(step, { minLength: 30, maxLength: 50 }), fc.boolean(), (steps, rolled) => {
      const party = { Ann: 3, Cat: 2, Eve: 1 };
      const { table } = Ring.fight(party, { Bog: 3, Dun: 2, Fen: 0 }, { houseRules: { rolled } });

      for (const [kind, n, m] of steps) {
        const ids = Object.keys(table.state.characters);
        const [who, other] = [ids[n % ids.length], ids[m % ids.length]];
        const facts = { ...table.state, active: table.state.fight?.active, who, other, n: m };
        const outcome = table.attempt(table.host, COMMANDS[kind](facts));
        if (!isRefusal(outcome)) expectSound(table.state);
      }

      const live = table.state;
      table.reload();
      expect(table.state).toEqual(live);
    }),
    { seed: 3, numRuns: 120 },
  );
});

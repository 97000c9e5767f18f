import { describe, expect, it } from 'vitest';
import { ExampleFight } from './testing/example-fight.ts';

const undo = { type: 'rewind.undo' };
const shielder = { jobClasses: [{ name: 'Shielder', level: 10 }], jobOthers: 30 };

/** The Knight acts last, and its boosted blow is about to fell Vex, who bears a one-round effect. */
function lastBlowOfTheRound() {
  const fight = new ExampleFight(
    { Vex: { ...shielder, hp: 0 }, Ilse: { jobOthers: 0 } },
    { Knight: {} },
  ).start();
  fight.rule({ type: 'condition.add', characters: [fight.id('Vex')], name: 'Dazed', rounds: 1 });
  fight.pass('Vex', 'Ilse');
  fight.attack('Knight', 'Vex', [60, 99, 10, 10], { reach: 'three' });
  return fight;
}

function standing(fight: ExampleFight) {
  return {
    round: fight.state.fight?.round,
    asked: fight.state.prompts.map(({ on }) => fight.state.characters[on]?.name),
    conditions: fight.conditions('Vex'),
    spent: fight.fighter('Vex').spent,
    mana: fight.mana('Knight'),
  };
}

describe("an undo across a round's end", () => {
  it('brings back the prompt, the class and the duration, and then the mana', () => {
    const fight = lastBlowOfTheRound();
    const asking = { round: 1, asked: ['Vex'], conditions: ['Dazed'], spent: [], mana: 90 };
    expect(standing(fight)).toEqual(asking);

    fight.amend('Vex', { class: 'Shielder', slot: 'attackRoll', direction: 'raise' });
    const saved = { round: 2, asked: [], conditions: [], spent: ['Shielder'], mana: 90 };
    expect(standing(fight)).toEqual(saved);

    fight.rule(undo);
    fight.reload();
    expect(standing(fight)).toEqual(asking);

    fight.rule(undo);
    expect(standing(fight)).toEqual({ ...asking, asked: [], mana: 100 });
  });

  it('lets the prompt that came back be answered another way', () => {
    const fight = lastBlowOfTheRound();
    fight.lapse();
    expect(fight.fighter('Vex').down).toBe(true);

    fight.rule(undo);
    fight.amend('Vex', { class: 'Shielder', slot: 'attackRoll', direction: 'raise' });
    expect([fight.vitality('Vex'), fight.state.fight?.round]).toEqual([10, 2]);
  });
});

import { describe, expect, it } from 'vitest';
import { statOf } from '../fighter.ts';
import { duel, type ExampleFight } from '../testing/example-fight.ts';

function awarded(...names: string[]): ExampleFight {
  const fight = duel({}, { physAtk: 75 });
  for (const name of names) fight.rule({ type: 'sasuga.award', character: fight.id(name) });
  return fight;
}

describe('Sasuga points', () => {
  it('start at 0, and take a ruling to award', () => {
    const fight = awarded();
    fight.tell('Vex', 'sasuga.award');
    expect(fight.whyNot('Vex', 'sasuga.coup', { text: 'A rope!' }).reason).toBe('no_sasuga_point');
  });

  it('buy a narrated coup, and stay on the count of who has had how many', () => {
    const fight = awarded('Vex', 'Vex');
    const entry = fight.move('Vex', 'sasuga.coup', { text: 'A rope!' });
    expect(entry?.text).toBe('Sasuga! Vex pulls off a coup: A rope!');
    expect(fight.view().game.characters[fight.id('Vex')]).toMatchObject({
      sasuga: 1,
      sasugaAwarded: 2,
    });
    expect(fight.active).toBe('Vex');
  });

  it('halve a foe for this round and two more, rounding down and sparing HP and MP', () => {
    const fight = awarded('Vex');
    fight.move('Vex', 'sasuga.halve', { target: fight.id('Knight') });
    expect([fight.vitality('Knight'), fight.mana('Knight')]).toEqual([100, 100]);

    for (let round = 1; round <= 3; round++) {
      expect(statOf(fight.fighter('Knight'), 'physAtk')).toBe(37);
      fight.pass('Vex', 'Knight');
    }
    expect(statOf(fight.fighter('Knight'), 'physAtk')).toBe(75);
  });

  it('halve before the raise of 20, and never twice', () => {
    const fight = awarded('Vex', 'Vex', 'Knight');
    fight.move('Knight', 'sasuga.raise', { stat: 'physAtk' });
    fight.move('Vex', 'sasuga.halve', { target: fight.id('Knight') });
    expect(fight.whyNot('Vex', 'sasuga.halve', { target: fight.id('Knight') }).reason).toBe(
      'does_not_stack',
    );
    expect(statOf(fight.fighter('Knight'), 'physAtk')).toBe(37 + 20);
    expect(fight.fighter('Vex').sasuga).toBe(1);
  });

  it('are kept when a stat is raised already, and can raise another', () => {
    const fight = awarded('Vex', 'Vex');
    fight.move('Vex', 'sasuga.raise', { stat: 'physAtk' });
    expect(fight.whyNot('Vex', 'sasuga.raise', { stat: 'physAtk' }).reason).toBe('does_not_stack');
    expect(fight.actions(fight.seatOf('Vex')).map(({ label }) => label)).not.toContain(
      'Sasuga: raise Phys Atk',
    );

    fight.move('Vex', 'sasuga.raise', { stat: 'magAtk' });
    expect(fight.conditions('Vex')).toEqual(['Sasuga: Phys Atk +20', 'Sasuga: Mag Atk +20']);
  });

  it('are cancelled by an opposing point, and by no other', () => {
    const fight = awarded('Vex', 'Vex', 'Vex', 'Knight', 'Knight');
    fight.move('Vex', 'sasuga.halve', { target: fight.id('Knight') });
    const halving = { target: fight.id('Knight'), condition: 'Sasuga: halved' };
    expect(fight.whyNot('Vex', 'sasuga.cancel', halving).reason).toBe('not_opposed');
    fight.move('Knight', 'sasuga.cancel', halving);
    expect(fight.conditions('Knight')).toEqual([]);

    fight.move('Vex', 'sasuga.coup', { text: 'A rope!' });
    const entry = fight.move('Knight', 'sasuga.foil', { coup: fight.state.coup?.id });
    expect([entry?.text, fight.fighter('Knight').sasuga]).toEqual([
      "Sasuga! Knight cancels Vex's coup",
      0,
    ]);
  });

  it('can be switched off', () => {
    const fight = duel({}, {}, { sasuga: false });
    const award = { type: 'sasuga.award', character: fight.id('Vex') };
    expect(fight.refusal(fight.host, award).reason).toBe('house_rule_off');
  });
});

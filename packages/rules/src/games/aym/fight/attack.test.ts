import { describe, expect, it } from 'vitest';
import { diceIn } from '../../../dice/dice.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { aym } from '../game.ts';
import { begin, duel, END_TURN, Player, strike, use } from '../testing/sparring.ts';

const zap = { name: 'Zap', rank: 1, cost: 10, kind: 'physical' } as const;
const lastRolls = (table: TestTable) => table.feed().findLast(({ by }) => by)?.rolls ?? [];
const lastLabels = (table: TestTable) => lastRolls(table).map(({ label }) => label);

describe('pools', () => {
  it('score only faces of 6 or more, and tens do not explode', () => {
    const { ada, bo } = duel({ bought: { physAtk: 20 } });
    expect(ada.move(strike(bo), [5, 6, 10, 1, 5, 5])).toBe('Ada hits Bo for 16');
  });

  it('score 0 when empty, and meet a magical attack with Mag Def', () => {
    const { table, ada, bo } = duel({ role: 'caster' });
    bo.pin('defend');

    expect(ada.move({ ...strike(bo), kind: 'magical' }, [6, 1])).toBe('Ada hits Bo for 6');
    expect(lastLabels(table)).toEqual(['Attack']);
  });

  it('never shrink with wounds', () => {
    const { table, ada, bo } = duel();
    table.send(table.host, { type: 'health.damage', characters: [ada.id, bo.id], amount: 35 });
    ada.move(strike(bo));

    expect(lastRolls(table).map(diceIn)).toEqual([2, 2]);
  });

  it('are rolled exactly at 10,000 dice, and kept as a count of each face', () => {
    const { table, ada, bo } = duel(
      { bought: { physAtk: 99_980 } },
      { bought: { physDef: 99_980, hp: 99_980 } },
    );
    ada.move(strike(bo));

    expect(lastRolls(table).map(diceIn)).toEqual([10_000, 10_000]);
    expect(lastRolls(table).map(({ faces }) => faces.length)).toEqual([10, 10]);
    expect(JSON.stringify(table.rows.at(-1)).length).toBeLessThan(1_500);
  });
});

describe('an ability', () => {
  it('gains no damage from its rank, and its rank does nothing to a defence', () => {
    const { ada, bo } = duel({ abilities: [{ ...zap, rank: 7 }] });
    bo.pin('defend');

    expect(ada.move(use('Zap', bo), [9, 9, 8, 1])).toBe("Ada's Zap hits Bo for 10");
  });

  it('can carry bonus dice, and heal its user when it connects', () => {
    const { table, ada, bo } = duel({ abilities: [{ ...zap, bonusDice: 1, healing: 3 }] });
    table.send(table.host, { type: 'health.damage', characters: [ada.id], amount: 10 });
    bo.pin('defend');

    expect(ada.move(use('Zap', bo), [6, 6, 6, 1, 1])).toBe(
      "Ada's Zap hits Bo for 18. Ada recovers 3",
    );
    expect(ada.hp).toBe(43);
  });

  it('works only as often as it says', () => {
    const { ada, bo } = duel({ abilities: [{ ...zap, uses: 2 }] }, { bought: { hp: 980 } });
    for (let turn = 0; turn < 2; turn++) {
      ada.move(use('Zap', bo));
      ada.move(END_TURN);
      bo.move(END_TURN);
    }
    expect(ada.whyNot(use('Zap', bo)).reason).toBe('ability_spent');
  });

  it('leaves its condition on a hit, which changes a pool until it runs out', () => {
    const condition = { name: 'Numb', rounds: 1, stat: 'physAtk', dice: -1 } as const;
    const { table, ada, bo } = duel({ abilities: [{ ...zap, condition }] });
    bo.pin('defend');
    ada.move(use('Zap', bo), [6, 1, 1, 1]);
    ada.move(END_TURN);
    bo.move(strike(ada));

    expect(lastRolls(table).map(diceIn)[0]).toBe(1);
    expect(bo.fighter.conditions).toEqual([]);
  });

  it('leaves no condition on a miss', () => {
    const condition = { name: 'Numb', rounds: 3, stat: 'physAtk', dice: -1 } as const;
    const { ada, bo } = duel({ abilities: [{ ...zap, condition }] });
    bo.pin('defend');
    ada.move(use('Zap', bo), [1, 1, 1, 1]);

    expect(bo.fighter.conditions).toEqual([]);
  });

  it('rolls once against the guard of each of several targets', () => {
    const table = new TestTable(aym, { houseRules: { mode: 'chat' } });
    const ada = new Player(table, 'Ada', { abilities: [{ ...zap, targets: 2 }] });
    const [bo, cy] = [new Player(table, 'Bo'), new Player(table, 'Cy')];
    begin(table, [ada, bo, cy]);
    bo.pin('defend');
    cy.pin('dodge');

    expect(ada.whyNot(use('Zap', bo, bo)).reason).toBe('repeated_target');
    expect(ada.whyNot({ ...strike(bo), targets: [bo.id, cy.id] }).message).toMatch(
      /at most 1 target/,
    );
    expect(ada.move(use('Zap', bo, cy), [6, 6, 7, 1, 8])).toBe(
      "Ada's Zap hits Bo for 5, but misses Cy",
    );
  });
});

describe('the guard', () => {
  it('is by default whichever lets less through, rank included', () => {
    const evenly = { bought: { speed: 10, hp: 980 } };
    const abilities = [zap, { ...zap, name: 'Finisher', rank: 7 } as const];

    const guards = [
      strike,
      (bo: Player) => use('Zap', bo),
      (bo: Player) => use('Finisher', bo),
    ].map((attack) => {
      const { table, ada, bo } = duel({ abilities }, evenly);
      ada.move(attack(bo));
      return lastLabels(table)[1];
    });
    expect(guards).toEqual(['Defence', 'Dodge', 'Defence']);
  });

  it("is pinned only by the character's own player", () => {
    const { table, ada, bo } = duel();
    const pin = { type: 'stance.pin', character: bo.id, habit: 'dodge' };

    expect(table.refusal(ada.seat, pin).reason).toBe('not_your_character');
  });

  function asked() {
    const fight = duel();
    fight.bo.pin('ask');
    fight.ada.move(strike(fight.bo));
    const dodge = {
      type: 'stance.choose',
      prompt: fight.table.state.prompts[0]?.id,
      stance: 'dodge',
    };
    return { ...fight, dodge };
  }

  it('is asked for before any die is rolled, and the question survives a restart', () => {
    const { table, ada, bo, dodge } = asked();
    expect(table.rows.at(-1)?.drew).toEqual([0, 0]);
    expect(ada.whyNot(END_TURN).reason).toBe('awaiting_answer');
    expect(table.refusal(ada.seat, dodge).reason).toBe('not_your_character');

    table.reload();
    table.send(bo.seat, dodge, { dice: [9, 9, 7] });
    expect([bo.hp, bo.isActive]).toEqual([39, true]);
    expect(table.refusal(bo.seat, dodge).reason).toBe('already_answered');
  });

  it('is the better one if nobody answers', () => {
    const { table, bo } = asked();
    table.lapse();

    expect(lastLabels(table)).toEqual(['Attack', 'Defence']);
    expect(bo.isActive).toBe(true);
  });
});

describe('going down', () => {
  const frail = { role: 'caster', bought: { hp: 0 } } as const;

  function isDownAfter(amount: number, build = {}, rules = {}) {
    const { table, bo } = duel({}, build, rules);
    table.send(table.host, { type: 'health.damage', characters: [bo.id], amount });
    return bo.fighter.down === true;
  }

  it('takes 0 HP in a campaign', () => {
    expect([49, 50].map((amount) => isDownAfter(amount, {}, { mode: 'campaign' }))).toEqual([
      false,
      true,
    ]);
  });

  it('takes 10 HP or less in a chat battle', () => {
    expect([39, 40].map((amount) => isDownAfter(amount))).toEqual([false, true]);
  });

  it('takes 0 HP for a character whose maximum is 10', () => {
    expect([9, 10].map((amount) => isDownAfter(amount, frail))).toEqual([false, true]);
  });

  it('takes any damage for such a character under the first blood switch', () => {
    expect(isDownAfter(1, frail, { firstBlood: true })).toBe(true);
    expect(isDownAfter(1, {}, { firstBlood: true })).toBe(false);
  });
});

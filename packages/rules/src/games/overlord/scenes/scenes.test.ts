import { describe, expect, it } from 'vitest';
import { challengeChance, contestChance } from '../checks/check-odds.ts';
import { DIFFICULTIES } from '../checks/check.ts';
import { ExampleFight } from '../testing/example-fight.ts';

function camp(vex = {}, ilse = {}, rules = {}) {
  const fight = new ExampleFight({ Vex: vex, Ilse: ilse }, { Knight: {} }, rules);
  const entrants = (...names: string[]) =>
    names.map((name) => ({ character: fight.id(name), stat: 'resistance' }));
  const challenge = (names: string[], difficulty: number, dice: number[]) =>
    fight.rule({ type: 'challenge.roll', entrants: entrants(...names), difficulty }, dice)[0];
  const contest = (dice: number[]) =>
    fight.rule({ type: 'contest.roll', entrants: entrants('Vex', 'Ilse') }, dice)[0];
  return { fight, entrants, challenge, contest };
}

describe('a challenge', () => {
  it('fails Resistance 60 with a 40 when it is Hard', () => {
    expect(camp().challenge(['Vex'], 20, [40])).toMatchObject({
      text: 'Vex fails a Resistance check (Hard)',
      detail: ['Vex: Resistance 60, rolled 40 + 20 = 60: not under'],
    });
  });

  it('has thirteen difficulties with a name each, from −60 to +60', () => {
    expect(DIFFICULTIES.map(({ adds }) => adds)).toEqual(
      Array.from({ length: 13 }, (_, i) => 10 * i - 60),
    );
    expect(new Set(DIFFICULTIES.map(({ name }) => name)).size).toBe(13);
  });

  it('uses the d100 at every level, and costs nothing', () => {
    const { fight, challenge } = camp({ level: 3, resistance: 12 });
    expect(challenge(['Vex'], -60, [71])?.text).toBe(
      'Vex succeeds at a Resistance check (Mundane)',
    );
    expect([fight.mana('Vex'), challengeChance(fight.fighter('Vex'), 'resistance', -60)]).toEqual([
      100, 0.71,
    ]);
  });

  it('is rolled by each member of a group', () => {
    const entry = camp().challenge(['Vex', 'Ilse'], 0, [60, 59]);
    expect(entry?.text).toBe('1 of 2 pass a group check (Challenging): Ilse');
  });

  it("is a player's to roll for their own character, and a ruling for anybody else's", () => {
    const { fight, entrants } = camp();
    const roll = (name: string) =>
      fight.send(fight.seatOf('Vex'), { type: 'challenge.roll', entrants: entrants(name) })[0];
    expect(roll('Vex')?.rolls).toHaveLength(1);
    expect(roll('Ilse')?.text).toContain('asks the GM');
  });

  it('takes each class once a scene, apart from its use in fights', () => {
    const { fight, challenge } = camp();
    const spend = {
      class: 'Job Others',
      slot: 'roll',
      of: fight.id('Vex'),
      direction: 'lower',
    } as const;
    challenge(['Vex'], 0, [99]);
    expect(fight.amend('Vex', spend)?.text).toContain('Now Vex succeeds');

    challenge(['Vex'], 0, [99]);
    expect(fight.whyNot('Vex', 'result.amend', fight.amendment(spend)).reason).toBe('class_spent');
    fight.rule({ type: 'scene.begin' });
    challenge(['Vex'], 0, [99]);
    fight.amend('Vex', spend);

    fight.rule({ type: 'stage.show', title: 'The yard' });
    challenge(['Vex'], 0, [99]);
    fight.amend('Vex', spend);

    fight.start().attack('Vex', 'Knight', [99]);
    fight.amend('Vex', { class: 'Job Others', slot: 'attackRoll', direction: 'raise' });
    expect(fight.fighter('Vex').spent).toEqual(['Job Others']);
  });
});

describe('an opposed check', () => {
  it('goes to the larger margin, not the lower roll', () => {
    expect(camp({ resistance: 90 }).contest([40, 20])?.text).toBe('Vex wins against Ilse');
  });

  it('is rolled again on a tie', () => {
    const entry = camp().contest([30, 30, 31, 30]);
    expect([entry?.text, entry?.rolls?.length]).toEqual(['Ilse wins against Vex', 4]);
  });

  it('has no winner if both fail, however alike', () => {
    expect(camp().contest([70, 70])?.text).toBe('Vex and Ilse both fail, and nobody wins');
  });

  it('has odds that equal a count of every pair of rolls', () => {
    const { fight } = camp({ resistance: 75 }, { resistance: 40 });
    let [wins, ties] = [0, 0];
    for (let own = 1; own < 75; own++) {
      for (let rival = 1; rival <= 100; rival++) {
        if (75 - own > 40 - rival) wins++;
        if (75 - own === 40 - rival) ties++;
      }
    }
    const chance = contestChance(
      [fight.fighter('Vex'), 'resistance'],
      [fight.fighter('Ilse'), 'resistance'],
    );
    expect(chance).toBeCloseTo(wins / (10_000 - ties), 10);
  });
});

describe('a rest', () => {
  function weary(rules = {}) {
    const { fight } = camp({}, {}, rules);
    for (const name of ['Vex', 'Knight'])
      fight.rule({ type: 'mana.set', character: fight.id(name), mana: 3 });
    fight.rule({ type: 'health.damage', characters: [fight.id('Vex')], amount: 40 });
    fight.rule({ type: 'health.damage', characters: [fight.id('Ilse')], amount: 100 });
    return fight;
  }

  it("refills the party's Mana, and Vitality if ticked", () => {
    const fight = weary();
    fight.rule({ type: 'rest.take' });
    expect([fight.mana('Vex'), fight.vitality('Vex'), fight.mana('Knight')]).toEqual([100, 60, 3]);
    fight.rule({ type: 'rest.take', vitality: true });
    expect([fight.vitality('Vex'), fight.fighter('Ilse').down]).toEqual([100, undefined]);
  });

  it('leaves the dead dead', () => {
    const fight = weary({ death: 'hardcore' });
    fight.rule({ type: 'rest.take', vitality: true });
    expect(fight.fighter('Ilse').down).toBe(true);
  });

  it('takes a vote without a GM, and cannot be had in a fight', () => {
    const fight = weary({ gm: false });
    expect(fight.rule({ type: 'rest.take' })[0]?.text).toContain('calls a vote');
    expect(fight.mana('Vex')).toBe(100);

    const fighting = weary().start();
    expect(fighting.refusal(fighting.host, { type: 'rest.take' }).reason).toBe('fight_under_way');
  });
});

it('rolls an adventure seed on a d5 for each of three tables', () => {
  const [entry] = camp().fight.rule({ type: 'seed.roll' }, [2, 4, 5]);
  expect(entry?.text).toMatch(
    /to clear a dungeon .*, because a rival guild .* until a server fault/,
  );
  expect(entry?.rolls?.map(({ sides }) => sides)).toEqual([5, 5, 5]);
});

it('keeps a sheet out of the fight until it is approved, by the switch', () => {
  const { fight } = camp({}, {}, { approveSheets: true });
  expect(fight.refusal(fight.host, { type: 'fight.start' }).message).toContain('Vex and Ilse');
});

it('without a GM a scene is shown at once, and the table votes on giving classes back', () => {
  const table = new ExampleFight({ Vex: {}, Ilse: {} }, {}, { gm: false });
  const spent = () => table.fighter('Vex').spentInScene;
  table.rule({ type: 'check.set', challenge: { difficulty: 0 } });
  table.tell('Vex', 'check.answer', { stat: 'physAtk' });
  table.amend('Vex', {
    class: 'Job Others',
    slot: 'roll',
    of: table.id('Vex'),
    direction: 'lower',
  });

  for (const title of ['The inn', 'The road'])
    table.send(table.host, { type: 'stage.show', title });
  const votes = Object.values(table.view().table.votes);
  expect(votes).toMatchObject([{ question: 'Begin a new scene?' }]);
  expect([table.state.scene.title, table.state.challenge]).toEqual(['The road', undefined]);
  expect(spent()).toHaveLength(1);

  table.send(table.seatOf('Ilse'), { type: 'vote.cast', vote: votes[0].id, ballot: true });
  expect(spent()).toEqual([]);
});

import { isRefusal } from '@roundkeeper/protocol';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Ring, sheetOf } from './testing/ring.ts';

function ambush(speed = 25) {
  const ring = Ring.fight({ Ann: 30, Cat: 10 }, { Bog: 20 });
  ring.foe('Lurker', speed, { hidden: true });
  return ring;
}

describe('a hidden foe', () => {
  it('holds no place in the order, though the GM sees its initiative', () => {
    const ring = ambush();
    expect(ring.pass(4)).toEqual(['1: Ann', '1: Bog', '1: Cat', '2: Ann']);
    const { characters } = ring.table.view(ring.table.host).game;
    expect(characters[ring.named('Lurker').id].initiative).toBe(25);
    expect(ring.table.bytes(ring.seatOf('Ann'))).not.toContain('Lurker');
  });

  it('is revealed by acting, ahead of whoever had the turn, and acts once', () => {
    const ring = ambush(1);
    ring.pass();
    ring.hit('Lurker', 'Ann', 1);
    expect(ring.table.feed().at(-1).text).toBe('Lurker comes out of hiding');
    expect(ring.pass(3)).toEqual(['1: Bog', '1: Cat', '2: Ann']);
  });

  it('comes out when the last visible foe of its side falls', () => {
    const ring = ambush();
    ring.hit('Ann', 'Bog', 10);
    expect([ring.turn, ring.fight.outcome]).toEqual(['1: Lurker', undefined]);
  });

  it('comes out at the start if there is nobody else to fight', () => {
    const ring = new Ring();
    ring.player('Ann', 1);
    ring.foe('Lurker', 2, { hidden: true });
    ring.rule({ type: 'fight.start' });
    expect(ring.order).toEqual(['Lurker', 'Ann']);
  });

  it('takes a number that says nothing of the others in hiding', () => {
    const ring = ambush();
    ring.foe('Lurker', 1, { hidden: true, count: 3 });
    ring.on(['Lurker 4'], 'combatants.set', { to: { hidden: false } });
    expect(ring.table.feed().at(-1).text).toBe('Lurker comes out of hiding');
  });

  it('gives up its name, in secret, to anybody in the open who takes it', () => {
    const ring = ambush();
    const { id } = ring.named('Lurker');
    const nameNow = () => ring.table.state.characters[id].name;
    ring.foe('Lurker', 1, { hidden: true, count: 2 });

    ring.on(['Lurker 3'], 'combatants.set', { to: { hidden: false } });
    expect(nameNow()).toBe('Lurker 3');
    expect(ring.table.feed(ring.table.host).at(-1).text).toBe('In hiding, Lurker is now Lurker 3');
    expect(ring.table.bytes()).not.toContain('Lurker 3');

    ring.foe('Lurker', 1, { count: 2 });
    ring.rule({ type: 'sheet.edit', character: ring.named('Bog').id, sheet: sheetOf('Lurker') });
    const names = Object.values(ring.table.state.characters).map(({ name }) => name);
    expect(new Set(names).size).toBe(names.length);
  });

  it('is refused in the same words as somebody who does not exist', () => {
    const ring = ambush();
    const refusals = (id) =>
      [
        { type: 'hit', by: ring.named('Ann').id, target: id, damage: 1 },
        { type: 'turn.end', by: id, step: '0' },
        { type: 'sheet.accept', character: id },
        { type: 'sheet.edit', character: id, sheet: sheetOf('X') },
        { type: 'combatants.remove', characters: [id] },
      ].map((command) => ring.table.refusal(ring.seatOf('Ann'), command));
    expect(refusals(ring.named('Lurker').id)).toEqual(refusals('nobody'));
  });
});

describe('a hidden foe that plays itself', () => {
  function lurking(speed, count = 1) {
    const ring = new Ring();
    ring.player('Ann', 30);
    ring.player('Cat', 10);
    ring.foe('Bog', 20);
    ring.foe('Lurker', speed, { hidden: true, automatic: true, count });
    ring.rule({ type: 'fight.start' });
    return ring;
  }

  const WITHDRAWALS = [
    ['combatants.remove', {}],
    ['combatants.set', { to: { benched: true } }],
  ];

  it.each(WITHDRAWALS)('has the turn after somebody whom %s takes away', (type, fields) => {
    const ring = lurking(15);
    ring.foe('Imp', 18);
    ring.pass();

    ring.on(['Bog', 'Imp'], type, fields);
    expect(ring.pass(2)).toEqual(['1: Lurker', '1: Cat']);
  });

  it.each(WITHDRAWALS)('stays unknown if %s takes it away as its turn nears', (type, fields) => {
    const ring = lurking(25);
    ring.foe('Imp', 5);
    ring.hit('Ann', 'Bog', 1, true);

    ring.on(['Imp', 'Lurker'], type, fields);
    expect(ring.turn).toBe('1: Bog');
    expect(ring.table.bytes()).not.toContain('Lurker');
    expect(ring.table.rows.at(-1)?.events.filter(({ to }) => to && 'automatic' in to)).toEqual([]);
  });

  it.each([
    [40, ['Lurker', 'Ann', 'Bog', 'Cat']],
    [25, ['Ann', 'Lurker', 'Bog', 'Cat']],
    [20, ['Ann', 'Bog', 'Lurker', 'Cat']],
    [1, ['Ann', 'Bog', 'Cat', 'Lurker']],
  ])('at speed %i, appears as its turn comes and no sooner', (speed, turns) => {
    const ring = lurking(speed);
    for (const name of turns.slice(0, turns.indexOf('Lurker'))) {
      expect(ring.table.bytes()).not.toContain('Lurker');
      expect(ring.pass()).toEqual([`1: ${name}`]);
    }
    expect([ring.turn, ring.order]).toEqual(['1: Lurker', turns]);

    ring.table.lapse();
    expect(ring.named('Ann').lost + ring.named('Cat').lost).toBe(4);
  });

  it('leaves the next of its kind hidden until it has acted', () => {
    const ring = lurking(25, 2);
    ring.pass();
    expect(ring.order).toEqual(['Ann', 'Lurker', 'Bog', 'Cat']);
    expect(ring.pass(3)).toEqual(['1: Lurker', '1: Lurker 2', '1: Bog']);
  });

  it('waits for the next round if its place has passed', () => {
    const ring = lurking(1);
    ring.pass();
    ring.foe('Late', 25, { hidden: true, automatic: true });
    expect(ring.pass(5)).toEqual(['1: Bog', '1: Cat', '1: Lurker', '2: Ann', '2: Late']);
  });

  it('goes ahead of somebody who drops to a later place', () => {
    const ring = lurking(25);
    ring.rule({ type: 'delay', by: ring.named('Ann').id, score: 22 });
    expect(ring.pass(3)).toEqual(['1: Lurker', '1: Ann', '1: Bog']);
  });

  it('stays hidden if the fight is ended while a question holds up its turn', () => {
    const ring = lurking(25);
    ring.hit('Ann', 'Bog', 1, true);
    ring.rule({ type: 'fight.end' });
    expect(ring.named('Lurker')).toMatchObject({ hidden: true, automatic: true });
  });

  it('leaves the blow before it open to amendment', () => {
    const ring = lurking(25);
    ring.hit('Ann', 'Bog', 1);
    expect(ring.fight.earlier.active).toBe(ring.named('Ann').id);
    ring.amend('Ann', 'Bog', 10);
    expect(ring.pass(2)).toEqual(['1: Lurker', '1: Cat']);
  });
});

describe('a visible foe', () => {
  it.each([
    [0, 'unhurt'],
    [4, 'hurt'],
    [5, 'bloodied'],
    [8, 'critical'],
    [10, 'down'],
  ])('that has lost %i of 10 shows only as %s', (lost, band) => {
    const ring = ambush();
    const { id } = ring.named('Bog');
    ring.rule({ type: 'health.set', character: id, health: 10 - lost });
    const { health, maxHealth, sheet, ...seen } = ring.table.view().game.characters[id];
    expect([seen.band, health, maxHealth, sheet]).toEqual([band, undefined, undefined, undefined]);
  });

  it('does not betray its maximum when a blow or a cure goes past it', () => {
    const ring = ambush();
    ring.on(['Bog'], 'health.heal', { amount: 50 });
    expect(ring.table.feed().at(-1).impacts).toEqual({ [ring.named('Bog').id]: 50 });
  });

  it('rolls in secret while it is veiled', () => {
    const ring = new Ring({ houseRules: { rolled: true } });
    ring.player('Ann');
    ring.foe('Bog', 1, { veiled: true });
    ring.rule({ type: 'fight.start' }, { dice: [3, 17] });

    expect(ring.table.feed().flatMap(({ rolls }) => rolls ?? [])).toMatchObject([{ faces: [3] }]);
    expect(ring.table.view().game.characters[ring.named('Bog').id].initiative).toBeUndefined();
  });
});

describe('whatever the GM does in secret', () => {
  const pick = (list, n) => list[n % list.length]?.id ?? 'nobody';

  const OPEN = [
    (_, ring) => ({ type: 'turn.end', by: ring.fight?.active ?? 'nobody' }),
    (who, ring) => ({ type: 'hit', by: ring.fight?.active ?? 'nobody', target: who, damage: 0 }),
    (who, ring) => ({
      type: 'hit',
      by: ring.fight?.active ?? 'nobody',
      target: who,
      damage: 0,
      contested: true,
    }),
    (_, ring) => ({ type: 'prompt.pass', prompt: pick(ring.table.state.prompts, 0) }),
    (who) => ({ type: 'condition.add', characters: [who], name: 'Dazed', rounds: 1 }),
    (who) => ({ type: 'health.heal', characters: [who], amount: 1 }),
    (_, ring) => ({ type: 'turn.reorder', order: ring.fight?.order.toReversed() }),
    () => ({ type: 'foes.add', foes: [{ sheet: sheetOf('Rat', 5) }] }),
    () => ({ type: 'fight.end' }),
    () => ({ type: 'fight.start' }),
  ];
  const SECRET = [
    () => ({ type: 'foes.add', foes: [{ sheet: sheetOf('Rat', 5), hidden: true, count: 2 }] }),
    () => ({ type: 'foes.add', foes: [{ sheet: sheetOf('Ann', 9), hidden: true, side: 'Third' }] }),
    (who) => ({ type: 'health.damage', characters: [who], amount: 6 }),
    (who) => ({ type: 'health.set', character: who, health: 0 }),
    (who) => ({ type: 'condition.add', characters: [who], name: 'Dazed', rounds: 1 }),
    (who) => ({ type: 'sheet.edit', character: who, sheet: sheetOf('Bog', 7, 3) }),
    (who) => ({ type: 'combatants.set', characters: [who], to: { automatic: true, veiled: true } }),
    (who) => ({ type: 'combatants.set', characters: [who], to: { benched: true } }),
    (who) => ({ type: 'combatants.set', characters: [who], to: { benched: false } }),
    (who) => ({ type: 'combatants.remove', characters: [who] }),
    () => ({
      type: 'foes.add',
      foes: [{ sheet: sheetOf('Imp', 3), hidden: true, automatic: true }],
    }),
  ];

  function play(steps, rolled, withSecrets) {
    const ring = Ring.fight({ Ann: 5 }, { Bog: 5 }, { houseRules: { rolled } });
    const { table } = ring;
    const seen = [];
    for (const [place, [isSecret, kind, n]] of steps.entries()) {
      if (isSecret && !withSecrets) continue;
      const those = Object.values(table.state.characters).filter(
        ({ hidden }) => !!hidden === isSecret,
      );
      const commands = isSecret ? SECRET : OPEN;
      const command = commands[kind % commands.length](pick(those, n), ring);

      // Done to the hidden as well, in the same breath.
      const lurkers = Object.values(table.state.characters).filter(({ hidden }) => hidden);
      if (!isSecret && lurkers[0]) command.characters?.unshift(lurkers[0].id);

      const outcome = table.attempt(table.host, command, { id: `step ${place}` });
      if (isSecret) continue;

      // One that plays itself is a secret only until the turn is its own.
      if (lurkers.some(({ id, automatic }) => automatic && id === ring.fight?.active)) break;
      seen.push([isRefusal(outcome), table.bytes(), table.bytes(ring.seatOf('Ann'))]);
    }
    return seen;
  }

  it('leaves every byte that others receive the same', () => {
    const step = fc.tuple(fc.boolean(), fc.nat(SECRET.length - 1), fc.nat(9));
    fc.assert(
      fc.property(
        fc.array(step, { minLength: 15, maxLength: 30 }),
        fc.boolean(),
        (steps, rolled) => {
          const seen = play(steps, rolled, true);
          expect(seen).toEqual(play(steps, rolled, false).slice(0, seen.length));
        },
      ),
      { seed: 5, numRuns: 80 },
    );
  });
});

import { describe, expect, it } from 'vitest';
import { Ring } from './testing/ring.ts';

const TIMED = { timed: true };

describe('a prompt', () => {
  function lethalBlow() {
    const ring = Ring.fight({ Ann: 1 }, { Bog: 2 }, TIMED);
    ring.hit('Bog', 'Ann', 10, true);
    return { ring, prompt: ring.table.state.prompts[0].id };
  }

  it('holds back the turn and the victory, through a restart', () => {
    const { ring, prompt } = lethalBlow();
    ring.table.reload();
    expect([ring.turn, ring.fight.outcome]).toEqual(['1: Bog', undefined]);
    const move = { type: 'turn.end', by: ring.named('Bog').id };
    expect(ring.table.refusal(ring.table.host, move).reason).toBe('awaiting_answer');

    ring.amend('Bog', 'Ann', 0);
    ring.table.send(ring.seatOf('Ann'), { type: 'answer', prompt });
    expect(ring.turn).toBe('1: Ann');
  });

  it('runs out', () => {
    const { ring } = lethalBlow();
    expect(ring.table.clocks()).toMatchObject([{ seconds: 15 }]);
    ring.table.lapse();
    expect(ring.fight.outcome).toEqual({ winner: 'Foes' });
  });

  it('can be answered by the GM, once, and by no other player', () => {
    const { ring, prompt } = lethalBlow();
    const answer = { type: 'answer', prompt };
    expect(ring.table.refusal(ring.table.join('Cat'), answer).reason).toBe('not_your_character');
    ring.rule(answer);
    expect(ring.table.refusal(ring.seatOf('Ann'), answer).reason).toBe('already_answered');
  });

  it('goes with the combatant that it asks', () => {
    const { ring } = lethalBlow();
    ring.on(['Ann'], 'combatants.remove');
    expect(ring.table.state.prompts).toEqual([]);
  });

  it('stays open while the GM heals the combatant that it asks', () => {
    const { ring, prompt } = lethalBlow();
    ring.on(['Ann'], 'health.heal', { amount: 5 });
    expect(ring.fight.outcome).toBeUndefined();
    ring.rule({ type: 'prompt.pass', prompt });
    expect(ring.turn).toBe('1: Ann');
  });
});

describe('the turn timer', () => {
  it('skips a turn that runs over, and starts afresh for each', () => {
    const ring = Ring.fight({ Ann: 2 }, { Bog: 1 }, TIMED);
    expect(ring.table.clocks()).toEqual([]);
    ring.rule({ type: 'turn.limit', seconds: 30 });

    const clocks = Array.from({ length: 4 }, () => {
      const [{ id }] = ring.table.clocks();
      ring.table.lapse();
      return id;
    });
    expect(new Set(clocks).size).toBe(4);
    expect(ring.turn).toBe('3: Ann');
  });
});

describe('an automatic foe', () => {
  it('makes its move after 3 seconds', () => {
    const ring = Ring.fight({ Ann: 1 }, { Bog: 2 });
    expect(ring.table.clocks()).toEqual([]);
    ring.on(['Bog'], 'combatants.set', { to: { automatic: true } });
    expect(ring.table.clocks()).toMatchObject([{ seconds: 3 }]);
    ring.table.lapse();
    expect([ring.turn, ring.named('Ann').lost]).toEqual(['1: Ann', 4]);
  });

  it('is what every foe is where there is no GM, with nothing kept secret', () => {
    const ring = new Ring({ gm: false });
    ring.foe('Bog');
    expect(ring.table.view().game.characters[ring.named('Bog').id]).toMatchObject({
      automatic: true,
      health: 10,
    });
    expect(() => ring.foe('Lurker', 1, { hidden: true })).toThrow('Without a GM');
  });
});

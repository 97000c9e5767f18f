import type { SessionApi } from '@roundkeeper/client';
import type { View } from '@roundkeeper/rules/games/overlord';
import type { SessionView } from '@roundkeeper/rules/table';

function sheet(name: string, stats: object) {
  const none = { hp: 0, mp: 0, physAtk: 70, physDef: 70, evasion: 0, magAtk: 0, magDef: 0 };
  const jobClasses = [{ name: 'Shielder', level: 10, knack: 'guarding' }];
  return {
    name,
    stats: { ...none, resistance: 0, special: 0, ...stats },
    jobClasses,
    jobOthers: 30,
  };
}

/** An Overlord fight with real dice, in which Vex has 5 Vitality and the Knight is to move. */
export class LastStand {
  constructor(private readonly gm: SessionApi) {}

  async begin(player: SessionApi = this.gm, allies: string[] = []): Promise<this> {
    const { gm } = this;
    await gm.send({ type: 'table.agree', physicalDice: true });
    for (const [place, name] of ['Vex', ...allies].entries()) {
      await player.send({ type: 'combatant.join', sheet: sheet(name, { special: place }) });
    }
    await gm.send({ type: 'foes.add', foes: [{ sheet: sheet('Knight', { evasion: 50 }) }] });
    await gm.send({ type: 'health.set', character: await this.id('Vex'), health: 5 });
    await gm.send({ type: 'fight.start' });
    return this;
  }

  /** Deals 16 to Vex. */
  async strike(): Promise<void> {
    const attack = { type: 'attack.make', stat: 'physAtk', targets: [await this.id('Vex')] };
    await this.move('Knight', { ...attack, faces: [60, 8, 8] });
  }

  /** Vex spends a class, and the blow misses. */
  async parry(): Promise<void> {
    const spends = [{ class: 'Shielder', fits: true, slot: 'attackRoll', direction: 'raise' }];
    const { game } = await this.#view();
    await this.move('Vex', { type: 'result.amend', result: game.last?.id, spends });
  }

  async win(): Promise<void> {
    await this.gm.send({ type: 'health.set', character: await this.id('Knight'), health: 0 });
  }

  async move<Move extends { type: string }>(name: string, move: Move): Promise<void> {
    const { step } = await this.#view();
    await this.gm.send({ ...move, by: await this.id(name), step: String(step) });
  }

  async id(name: string): Promise<string | undefined> {
    const { game } = await this.#view();
    return Object.values(game.characters).find((each) => each.name === name)?.id;
  }

  async #view(): Promise<SessionView<View>> {
    return (await this.gm.json<{ view: SessionView<View> }>('/view')).view;
  }
}

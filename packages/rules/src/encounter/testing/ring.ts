import type { FeedEntry, Id } from '@roundkeeper/protocol';
import { TestTable, type Sending, type Setup } from '../../testing/test-table.ts';
import type { FoeGroup } from '../commands.ts';
import type { BaseSheet, Combatant, Fight } from '../state.ts';
import { brawl } from './brawl.ts';

type Sheet = BaseSheet & { speed: number; health: number };
type Speeds = Record<string, number>;

export const sheetOf = (name: string, speed = 1, health = 10): Sheet => ({ name, speed, health });

/** A table of brawlers, who are called by their names. Each has 10 health. */
export class Ring {
  readonly table;

  constructor(setup?: Setup) {
    this.table = new TestTable(brawl, setup);
  }

  /** A fight in its first round. Each of the party has a seat. */
  static fight(party: Speeds, foes: Speeds, setup?: Setup, dice?: number[]): Ring {
    const ring = new Ring(setup);
    for (const [name, speed] of Object.entries(party)) ring.player(name, speed);
    for (const [name, speed] of Object.entries(foes)) ring.foe(name, speed);
    ring.rule({ type: 'fight.start' }, { dice });
    return ring;
  }

  get fight(): Fight | null {
    return this.table.state.fight;
  }

  /** "2: Ann" in Ann's turn of the second round. */
  get turn(): string {
    return `${this.fight?.round}: ${this.nameOf(this.fight?.active)}`;
  }

  get order(): (string | undefined)[] {
    return this.fight?.order.map((id) => this.nameOf(id)) ?? [];
  }

  named(name: string): Combatant {
    const found = Object.values(this.table.state.characters).find((each) => each.name === name);
    if (!found) throw new Error(`Nobody is called ${name}`);
    return found;
  }

  ids(...names: string[]): Id[] {
    return names.map((name) => this.named(name).id);
  }

  seatOf(name: string): Id {
    return this.named(name).owner ?? this.table.host;
  }

  player(name: string, speed = 1, side?: string): Id {
    const seat = this.table.join(`${name}'s player`);
    this.table.send(seat, { type: 'combatant.join', sheet: sheetOf(name, speed), side });
    return seat;
  }

  foe(name: string, speed = 1, more: Partial<FoeGroup> = {}, sending?: Sending): FeedEntry[] {
    const foes = [{ sheet: sheetOf(name, speed), ...more }];
    return this.rule({ type: 'foes.add', foes }, sending);
  }

  rule(command: { type: string } & Record<string, unknown>, sending?: Sending): FeedEntry[] {
    return this.table.send(this.table.host, command, sending);
  }

  /** A ruling on some combatants. */
  on(names: string[], type: string, fields: object = {}): FeedEntry[] {
    return this.rule({ type, characters: this.ids(...names), ...fields });
  }

  hit(name: string, target: string, damage: number, contested?: boolean): FeedEntry[] {
    const move = { type: 'hit', by: this.named(name).id, target: this.named(target).id };
    return this.table.send(this.seatOf(name), { ...move, damage, contested });
  }

  amend(attacker: string, target: string, lost: number): FeedEntry[] {
    const [by, on] = this.ids(attacker, target);
    return this.rule({ type: 'amend', attacker: by, target: on, lost });
  }

  /** Ends some turns, and gives them as they were. */
  pass(turns = 1): string[] {
    return Array.from({ length: turns }, () => {
      const { turn } = this;
      this.rule({ type: 'turn.end', by: this.fight?.active ?? '' });
      return turn;
    });
  }

  private nameOf(id: Id | null | undefined): string | undefined {
    return this.table.state.characters[id ?? '']?.name;
  }
}

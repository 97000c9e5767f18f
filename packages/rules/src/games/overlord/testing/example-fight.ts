import type { FeedEntry, Id, Refusal } from '@roundkeeper/protocol';
import { TestTable } from '../../../testing/index.ts';
import { manaOf, vitalityOf } from '../fighter.ts';
import { overlord } from '../game.ts';
import type { Rules } from '../house-rules.ts';
import { statLine } from '../roster/generator.ts';
import type { Spending } from '../schemas/commands.ts';
import type { Fighter } from '../schemas/state.ts';
import { blankSheet, levelsIn } from '../sheet/derived.ts';
import type { Sheet, Stats } from '../sheet/sheet.ts';
import type { OverlordTypes } from '../types.ts';

export type Build = Partial<Stats> & Partial<Omit<Sheet, 'stats'>> & { level?: number };

/** A level-100 sheet with 100 Vitality and 100 Mana, but for what a test says. */
function sheetOf(name: string, build: Build, quickness: number): Sheet {
  const usual = statLine(90, 90, 70, 70, quickness, 70, 70, 60, quickness);
  const {
    level = 100,
    gear = [],
    moves = [],
    jobClasses = [],
    minion,
    racialOthers = 0,
    jobOthers,
    ...stats
  } = build;
  const others = jobOthers ?? level - levelsIn(jobClasses) - racialOthers;
  const sheet = blankSheet(name, { ...usual, ...stats });
  return { ...sheet, gear, moves, jobClasses, minion, racialOthers, jobOthers: others };
}

/**
 * A table for tests, on which every character goes by its name. Each hero has a player. Unless a
 * test gives them an Evasion or a Special, they act in the order in which they are written.
 */
export class ExampleFight extends TestTable<OverlordTypes> {
  #quickness = 90;

  constructor(
    heroes: Record<string, Build>,
    foes: Record<string, Build>,
    { gm = true, ...houseRules }: Partial<Rules> & { gm?: boolean } = {},
  ) {
    super(overlord, { houseRules, gm });
    for (const [name, build] of Object.entries(heroes)) {
      const seat = gm || this.#quickness < 90 ? this.join(`${name}'s player`) : this.host;
      this.send(seat, { type: 'combatant.join', sheet: sheetOf(name, build, this.#quickness--) });
    }
    for (const [name, build] of Object.entries(foes)) this.addFoe(name, build);
  }

  addFoe(name: string, build: Build, secrets: { hidden?: true; veiled?: true } = {}): void {
    const sheet = sheetOf(name, build, this.#quickness--);
    this.rule({ type: 'foes.add', foes: [{ sheet, ...secrets }] });
  }

  start(dice?: number[]): this {
    this.rule({ type: 'fight.start' }, dice);
    return this;
  }

  /** Sends a ruling and, where it goes to a vote, has everybody carry it. */
  rule(command: { type: string } & Record<string, unknown>, dice?: number[]): FeedEntry[] {
    const entries = this.send(this.host, command, { dice });
    for (const seat of this.online) {
      const [vote] = Object.values(this.view().table.votes);
      if (vote && !this.view().table.hasGm && seat !== this.host)
        this.send(seat, { type: 'vote.cast', vote: vote.id, ballot: true });
    }
    return entries;
  }

  fighter(name: string): Fighter {
    const found = Object.values(this.state.characters).find((each) => each.name === name);
    if (!found) throw new Error(`Nobody is called ${name}`);
    return found;
  }

  id(name: string): Id {
    return this.fighter(name).id;
  }

  seatOf(name: string): Id {
    return this.fighter(name).owner ?? this.host;
  }

  vitality(name: string): number | undefined {
    return vitalityOf(this.fighter(name), this.state.rules);
  }

  mana(name: string): number {
    return manaOf(this.fighter(name));
  }

  conditions(name: string): string[] {
    return this.fighter(name).conditions.map((condition) => condition.name);
  }

  get active(): string | undefined {
    return this.state.characters[this.state.fight?.active ?? '']?.name;
  }

  get order(): (string | undefined)[] {
    return this.state.fight?.order.map((id) => this.state.characters[id]?.name) ?? [];
  }

  /** Makes a move as a character's player, and gives the first line that it wrote in the feed. */
  move(name: string, type: string, fields: object = {}, dice?: number[]): FeedEntry | undefined {
    return this.send(this.seatOf(name), { type, by: this.id(name), ...fields }, { dice })[0];
  }

  whyNot(name: string, type: string, fields: object = {}): Refusal {
    return this.refusal(this.seatOf(name), { type, by: this.id(name), ...fields });
  }

  /** Sends a command about a character that is no move, such as a declaration. */
  tell(name: string, type: string, fields: object = {}): FeedEntry[] {
    return this.send(this.seatOf(name), { type, character: this.id(name), ...fields });
  }

  attack(
    name: string,
    whom: string | string[],
    dice?: number[],
    fields: object = {},
  ): FeedEntry | undefined {
    const targets = [whom].flat().map((target) => this.id(target));
    return this.move(name, 'attack.make', { stat: 'physAtk', targets, ...fields }, dice);
  }

  amend(name: string, spends: Spending | Spending[], dice?: number[]): FeedEntry | undefined {
    return this.move(name, 'result.amend', this.amendment(spends), dice);
  }

  amendment(spends: Spending | Spending[]): object {
    return { result: this.state.last?.id, spends: [spends].flat() };
  }

  pass(...names: string[]): void {
    for (const name of names) this.move(name, 'turn.end');
  }
}

/** Vex, who acts first, against the Knight. */
export function duel(
  vex: Build = {},
  knight: Build = {},
  rules: Partial<Rules> = {},
): ExampleFight {
  return new ExampleFight({ Vex: vex }, { Knight: knight }, rules).start();
}

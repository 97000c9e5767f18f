import type { Id, Refusal } from '@roundkeeper/protocol';
import { TestTable } from '../../../testing/test-table.ts';
import { aym } from '../game.ts';
import type { Rules } from '../house-rules.ts';
import type { SheetDraft } from '../sheet/sheet.ts';
import type { Fighter } from '../state.ts';
import type { Aym } from '../types.ts';

type Build = Partial<SheetDraft>;

/** A seat at a test table with the one character that it plays. */
export class Player {
  readonly seat: Id;
  readonly id: Id;

  /** Unless the build says otherwise: 2 Phys Atk dice, 2 Phys Def, 1 Speed and 50 HP. */
  constructor(
    readonly table: TestTable<Aym>,
    name: string,
    { bought, ...build }: Build = {},
    side?: string,
  ) {
    const sheet = { name, role: 'front-lines', bought: { hp: 30, ...bought }, ...build };
    this.seat = table.join(name);
    table.send(this.seat, { type: 'combatant.join', sheet, ...(side && { side }) });
    this.id = Object.keys(table.state.characters).at(-1) ?? '';
  }

  get fighter(): Fighter {
    const fighter = this.table.state.characters[this.id];
    if (!fighter) throw new Error('That character has left the table');
    return fighter;
  }

  get hp(): number | undefined {
    return this.table.view().game.characters[this.id]?.health;
  }

  get isActive(): boolean {
    return this.table.state.fight?.active === this.id;
  }

  /** Makes a move, and gives the line that it puts in the feed. */
  move(command: Order, dice?: number[]): string | undefined {
    return this.table.send(this.seat, { ...command, by: this.id }, { dice })[0]?.text;
  }

  whyNot(command: Order): Refusal {
    return this.table.refusal(this.seat, { ...command, by: this.id });
  }

  pin(habit: Fighter['habit']): void {
    this.table.send(this.seat, { type: 'stance.pin', character: this.id, habit });
  }
}

type Order = { type: string } & Record<string, unknown>;

export const END_TURN = { type: 'turn.end' };

export function strike({ id }: { id: Id }, skill?: string): Order {
  return { type: 'attack.basic', kind: 'physical', targets: [id], ...(skill && { skill }) };
}

export function use(ability: string, ...targets: { id: Id }[]): Order {
  return { type: 'ability.use', ability, targets: targets.map(({ id }) => id) };
}

/** Has the GM pass every sheet and start the fight, with the turns in the order given. */
export function begin(table: TestTable<Aym>, players: { id: Id }[]): void {
  const order = players.map(({ id }) => id);
  for (const character of order) table.send(table.host, { type: 'sheet.approve', character });
  table.send(table.host, { type: 'fight.start' });
  table.send(table.host, { type: 'turn.reorder', order });
}

interface Duel {
  table: TestTable<Aym>;
  ada: Player;
  bo: Player;
}

/** Ada and Bo on opposite sides of a chat battle with a GM, and Ada to move. */
export function duel(first: Build = {}, second: Build = {}, rules: Partial<Rules> = {}): Duel {
  const table = new TestTable(aym, { houseRules: { mode: 'chat', ...rules } });
  const ada = new Player(table, 'Ada', first, 'Ada');
  const bo = new Player(table, 'Bo', second, 'Bo');
  begin(table, [ada, bo]);
  return { table, ada, bo };
}

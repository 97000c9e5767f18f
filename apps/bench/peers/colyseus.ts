import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { createInterface } from 'node:readline';
import postgres from 'postgres';
import { land, muster, strike, type RollTwo } from './fight.ts';

const { PORT, DATABASE_URL } = process.env;

const Class = schema({ name: t.string(), level: t.uint8(), spent: t.boolean() }, 'Class');
const Combatant = schema(
  {
    name: t.string(),
    side: t.uint8(),
    hp: t.uint8(),
    mp: t.uint8(),
    physAtk: t.uint8(),
    physDef: t.uint8(),
    evasion: t.uint8(),
    magAtk: t.uint8(),
    magDef: t.uint8(),
    resistance: t.uint8(),
    special: t.uint8(),
    vitality: t.uint8(),
    mana: t.uint8(),
    classes: t.array(Class),
  },
  'Combatant',
);
const Fight = schema(
  { combatants: t.array(Combatant), turn: t.uint32(), last: t.string() },
  'Fight',
);

let sql = DATABASE_URL === undefined ? undefined : postgres(DATABASE_URL);
if (sql) await sql`create table actions (room text, seq int, blow text, primary key (room, seq))`;

const rollTwo: RollTwo = (_, sides) => [die(sides), die(sides)];
const die = (sides: number): number => 1 + Math.floor(Math.random() * sides);

class FightRoom extends Room {
  override state = new Fight({ turn: 0, last: '' });
  private stored = 0;

  override onCreate(): void {
    for (const { classes, ...stats } of muster()) {
      const combatant = new Combatant(stats);
      combatant.classes.push(...classes.map((one) => new Class(one)));
      this.state.combatants.push(combatant);
    }
    // By default it sends a patch every 50 ms, which shows only the last of the results in it.
    this.patchRate = null;

    this.onMessage('attack', (_, target: number) => this.attack(target));
  }

  private async attack(target: number): Promise<void> {
    const blow = strike(this.state, target, rollTwo);
    if (sql) {
      await sql`insert into actions values (${this.roomId}, ${++this.stored}, ${JSON.stringify(blow)})`;
    }
    land(this.state, blow);
    // Numbered only now, for the driver, since several actions may have been awaiting the store.
    this.state.last = `Turn ${this.state.turn}: ${blow.text}`;
    this.broadcastPatch();
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('fight', FightRoom);
await server.listen(Number(PORT), '127.0.0.1');
console.log('ready');

// Each line asks for a pool of that many connections, so that one seated server can try several.
for await (const line of createInterface(process.stdin)) {
  await sql?.end();
  const pool = postgres(DATABASE_URL ?? '', { max: Number(line) });
  await Promise.all(Array.from({ length: Number(line) }, () => pool`select 1`));
  sql = pool;
  console.log('ready');
}

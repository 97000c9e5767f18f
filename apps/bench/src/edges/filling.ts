/* Ways to take a table to a size. */

import type { Reason } from '@roundkeeper/protocol';
import { ok } from 'node:assert/strict';
import { MOST, type Edge } from './run.ts';
import { hurt, largeSheet, list, SHEETS_TO_A_COMMAND, smallSheet, text } from './samples.ts';
import type { Command, Table } from './table.ts';

/** A limit on what one command holds. */
export function sending(command: (size: number) => Command, reason: Reason = 'bad_input'): Edge {
  return [reason, (table, size) => table.send(command(size))];
}

/** A limit on things that are added one at a time, to the `held` that are there already. */
export function adding(
  reason: Reason,
  add: (table: Table, index: number) => Promise<unknown>,
  held = 0,
): Edge {
  const counts = new WeakMap<Table, number>();
  return [
    reason,
    async (table, size) => {
      for (let index = counts.get(table) ?? held; index < size; index++) await add(table, index);
      counts.set(table, size);
    },
  ];
}

export function page(index: number): Command {
  return { type: 'page.put', title: `Page ${index}`, text: text(MOST.document, index) };
}

/** Only players who come, write their share and are removed can fill a journal. */
export async function fillJournal(table: Table, size: number): Promise<void> {
  const { id, invites } = table.created;
  let held = Object.keys((await table.view()).table.pages).length;

  while (held < size) {
    const { seat, token } = await table.api.join(id, { invite: invites.player, name: 'Guest' });
    const guest: Table['host'] = table.api.session(id, token);
    for (const end = Math.min(size, held + MOST.pagesPerSeat); held < end; held++) {
      await table.send({ type: 'page.put', title: `Page ${held}` }, guest);
    }
    await table.send({ type: 'seat.remove', seat });
  }
}

export async function first(table: Table): Promise<string> {
  return (await table.characters())[0] ?? '';
}

/** The same, for a command about the first character. */
export function onFirst(command: (size: number, character: string) => Command): Edge {
  return ['bad_input', async (table, size) => table.send(command(size, await first(table)))];
}

export async function undo(table: Table, count: number): Promise<string> {
  const character = await first(table);
  for (let done = 0; done < count; done++) {
    await table.send(hurt(character));
    await table.send({ type: 'rewind.undo' });
  }
  await table.catchUp();
  return table.dropped > 0 ? `${table.dropped} sockets fell behind and came back` : '';
}

/** Sends a body as it stands. */
export function post(table: Table, path: string, body: string): Promise<unknown> {
  return table.host.json(path, { body: new Blob([body], { type: 'application/json' }) });
}

/** Imports the table's export, with a field that nothing reads in its first row. */
export async function importWith(table: Table, padding: string): Promise<unknown> {
  const file = await (await table.host.export()).text();
  return table.api.import(new Blob([file.replace('{"seq":1,', `{"padding":${padding},"seq":1,`)]));
}

/** Just inside or outside a limit that is checked a slice of the file at a time. */
export function beside(size: number, most: number): number {
  return Math.round(most * (size > most ? 1.01 : 0.99));
}

async function shelfOf(table: Table): Promise<Record<string, object>> {
  return (await table.view()).table.shelf ?? {};
}

export async function stockShelf(table: Table, size: number): Promise<unknown> {
  const held = Object.keys(await shelfOf(table)).length;
  const foe = (at: number) => ({ item: { kind: 'foe', sheet: smallSheet(`Foe ${held + at}`) } });
  return table.send({ type: 'shelf.put', items: list(size - held, foe) });
}

/** Puts large sheets in the place of small ones, and makes up the last bytes in notes. */
export async function fillShelf(table: Table, size: number): Promise<void> {
  const ids = Object.keys(await shelfOf(table));
  const put = (id: string | undefined, sheet: object) => ({ id, item: { kind: 'foe', sheet } });
  const left = async () =>
    Object.values(await shelfOf(table)).reduce(
      (rest, item) => rest - JSON.stringify(item).length,
      size,
    );

  for (let room; (room = await left()) > 50_000;) {
    const some = ids.splice(-Math.min(SHEETS_TO_A_COMMAND, Math.floor(room / 50_000)));
    await table.send({ type: 'shelf.put', items: some.map((id) => put(id, largeSheet(id))) });
  }

  const room = await left();
  const items = list(Math.ceil(room / MOST.name), (at) => {
    const filler = 'x'.repeat(Math.min(MOST.name, room - at * MOST.name));
    const place = size > MOST.shelfBytes ? MOST.shelfItems * 0.8 : at;
    return put(ids[place], smallSheet(`Foe ${place}`, { class: filler }));
  });
  await table.send({ type: 'shelf.put', items });
  ok((await left()) === 0, 'The shelf is not exactly full.');
}

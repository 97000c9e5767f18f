import { checkInput, LIMITS, id, refuse, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { command, event } from './define.ts';

const ids = z.array(id).max(LIMITS.shelfItems);

/** What the GM has prepared. The game says what may lie there, and an undo leaves it alone. */
export const shelfEvents = [
  event(
    'shelf.stocked',
    { items: z.record(id, z.custom<object>()) },
    {
      fits: ({ items }, { schemas: { prepared = z.never() } }) =>
        !checkInput(z.array(prepared), Object.values(items)).refusal,
      table: (table, { items }) => void Object.assign(table.shelf, items),
    },
  ),
  event(
    'shelf.cleared',
    { ids },
    {
      table(table, { ids }) {
        for (const id of ids) delete table.shelf[id];
      },
    },
  ),
];

export const shelfCommands = [
  command(
    'shelf.put',
    {
      items: z
        .array(z.strictObject({ id: id.optional(), item: z.unknown() }))
        .max(LIMITS.shelfItems),
    },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, command) {
        const { prepared } = play.game.schemas;
        if (!prepared) return refuse(`There is nothing to prepare in ${play.game.name}.`);

        const parsed = checkInput(
          z.array(prepared),
          command.items.map(({ item }) => item),
        );
        if (parsed.refusal) return parsed.refusal;

        const { shelf } = play.table;
        if (command.items.some(({ id }) => id !== undefined && !shelf[id])) {
          return refuse('What that was to replace is no longer on the shelf.', 'not_found');
        }

        const items = Object.fromEntries(
          parsed.data.map((item, index) => [command.items[index]?.id ?? play.newId(), item]),
        );
        const refusal = checkRoom(Object.values({ ...shelf, ...items }));
        if (refusal) return refusal;

        play.emit({ type: 'shelf.stocked', items });
      },
    },
  ),
  command(
    'shelf.remove',
    { ids },
    {
      access: 'gm-or-all',
      decide: (play, { ids }) => void play.emit({ type: 'shelf.cleared', ids }),
    },
  ),
];

function checkRoom(items: object[]): Refusal | undefined {
  if (items.length > LIMITS.shelfItems) {
    return refuse(`The shelf holds ${LIMITS.shelfItems} things at most.`, 'limit');
  }
  if (JSON.stringify(items).length > LIMITS.shelfBytes) {
    return refuse(`The shelf holds ${LIMITS.shelfBytes / 1e6} MB at most.`, 'limit');
  }
}

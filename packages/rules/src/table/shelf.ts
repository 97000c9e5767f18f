import {
  checkInput,
  LIMITS,
  id,
  refuse,
  type Checked,
  type Id,
  type Refusal,
} from '@roundkeeper/protocol';
import * as z from 'zod';
import { applyEdit } from '../game/edit.ts';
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
        .array(
          z.strictObject({ id: id.optional(), item: z.unknown(), base: z.unknown().optional() }),
        )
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
        const items: Record<Id, object> = {};
        for (const [index, item] of parsed.data.entries()) {
          const { id, base } = command.items[index] ?? {};
          const edited = id === undefined ? { data: item } : edit(prepared, base, item, shelf[id]);
          if (edited.refusal) return edited.refusal;
          items[id ?? play.newId()] = edited.data;
        }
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

/** With the `base` that it was made from, an edit keeps what others have changed since. */
function edit(
  prepared: z.ZodType<object>,
  base: unknown,
  item: object,
  current: object | undefined,
): Checked<object> {
  if (!current) {
    return { refusal: refuse('What that was to replace is no longer on the shelf.', 'not_found') };
  }
  const from = checkInput(z.object({ base: prepared.optional() }), { base });
  return from.refusal ? from : applyEdit(prepared, from.data.base, item, current);
}

function checkRoom(items: object[]): Refusal | undefined {
  if (items.length > LIMITS.shelfItems) {
    return refuse(`The shelf holds ${LIMITS.shelfItems} things at most.`, 'limit');
  }
  if (JSON.stringify(items).length > LIMITS.shelfBytes) {
    return refuse(`The shelf holds ${LIMITS.shelfBytes / 1e6} MB at most.`, 'limit');
  }
}

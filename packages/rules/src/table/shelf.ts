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
import { ofGame } from '../game/fields.ts';
import { memoize } from '../game/memoize.ts';
import { command, event, type TablePlay } from './define.ts';
import { shelf } from './state.ts';

const ids = z.array(id).max(LIMITS.shelfItems);

const shelfStocked = event(
  'shelf.stocked',
  { items: shelf },
  {
    fits: ({ items }, { schemas: { prepared = z.never() } }) =>
      !checkInput(z.array(prepared), Object.values(items)).refusal,
    table: (table, { items }) => void Object.assign(table.shelf, items),
  },
);

const shelfCleared = event(
  'shelf.cleared',
  { ids },
  {
    table(table, { ids }) {
      for (const id of ids) delete table.shelf[id];
    },
  },
);

/** What the GM has prepared. The game says what may lie there, and an undo leaves it alone. */
export const shelfEvents = [shelfStocked, shelfCleared];

export const shelfCommands = [
  command(
    'shelf.put',
    {
      items: z
        .array(
          z.strictObject({
            id: id.optional(),
            item: ofGame('prepared', z.unknown()),
            base: z.unknown().optional(),
          }),
        )
        .max(LIMITS.shelfItems),
    },
    {
      access: 'gm-or-all',
      speaks: () => true,
      decide(play, command) {
        const { prepared } = play.game.schemas;
        if (!prepared) {
          return refuse('nothing_to_prepare', `There is nothing to prepare in ${play.game.name}.`);
        }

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
        return stockShelf(play, items);
      },
    },
  ),
  command(
    'shelf.remove',
    { ids },
    {
      access: 'gm-or-all',
      decide: (play, { ids }) => void play.emit(shelfCleared.of({ ids })),
    },
  ),
];

export function stockShelf(play: TablePlay, items: Record<Id, object>): Refusal | undefined {
  const refusal = checkRoom(Object.values({ ...play.table.shelf, ...items }));
  return refusal ?? void play.emit(shelfStocked.of({ items }));
}

/** With the `base` that it was made from, an edit keeps what others have changed since. */
function edit(
  prepared: z.ZodType<object>,
  base: unknown,
  item: object,
  current: object | undefined,
): Checked<object> {
  if (!current) {
    return {
      refusal: refuse(
        'no_such_item',
        'What that was to replace is no longer on the shelf.',
        'not_found',
      ),
    };
  }
  const from = checkInput(z.object({ base: prepared.optional() }), { base });
  return from.refusal ? from : applyEdit(prepared, from.data.base, item, current);
}

const sizeOf = memoize((item: object) => ({
  bytes: new TextEncoder().encode(JSON.stringify(item)).length,
}));

function checkRoom(items: object[]): Refusal | undefined {
  if (items.length > LIMITS.shelfItems) {
    return refuse('shelf_full', `The shelf holds ${LIMITS.shelfItems} things at most.`, 'limit');
  }
  if (items.reduce((sum, item) => sum + sizeOf(item).bytes, 0) > LIMITS.shelfBytes) {
    return refuse('shelf_full', `The shelf holds ${LIMITS.shelfBytes / 1e6} MB at most.`, 'limit');
  }
}

import type { Checked } from '@roundkeeper/protocol';
import { applyEdit } from '../../game/index.ts';
import { ctdOf } from './party.ts';
import { values } from './schemas/commands.ts';
import type { CommandOf, State, Story, Tables } from './schemas/index.ts';
import { tables } from './schemas/tables.ts';

type Adjustment = CommandOf<'party.adjust'>;

/** The tables that an edit comes to. Its vote and its rule both ask, so that they agree. */
export function editedTables(state: State, edit: CommandOf<'tables.edit'>): Checked<Tables> {
  return applyEdit(tables, edit.base, edit.tables, state.tables);
}

/** What an adjustment comes to, now that play may have moved the values that it names. */
export function mergedAdjustment(
  state: State,
  story: Story,
  adjustment: Adjustment,
): Checked<Adjustment> {
  const { type: _type, base, ctd, ...tokens } = adjustment;
  if (!base) return { data: adjustment };

  const hero = ctd && state.characters[ctd.character];
  const { xp, doom, inspired, training } = story;
  const now = { xp, doom, inspired, training, ctd: hero && ctdOf(state, hero) };
  const before = { ...now, ...base };
  const merged = applyEdit(
    values,
    before,
    { ...before, ...tokens, ...(ctd && { ctd: ctd.value }) },
    now,
  );
  if (merged.refusal) return merged;

  // A number either clashes or is as it was sent. Only the list can come out as something else.
  return { data: { ...adjustment, ...(tokens.training && { training: merged.data.training }) } };
}

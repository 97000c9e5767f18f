import { diff } from '@roundkeeper/protocol';
import type { Game } from '@roundkeeper/rules';
import {
  fold,
  headOf,
  narrateRow,
  viewOf,
  type Commit,
  type Head,
  type Row,
  type Update,
} from '@roundkeeper/rules/session';
import { maySee, type Audience } from '@roundkeeper/rules/table';

/** What a row that another process stored means for each audience here. */
export function follow(game: Game, before: Head, row: Row): Commit {
  const head = headOf(game, fold(game, before.session, [row]));
  const update = (audience: Audience): Update => ({
    patches: diff(viewOf(before, audience), viewOf(head, audience)),
    entries: narrateRow(game, row, audience),
  });

  const players = Object.values(head.session.table.seats).filter(
    ({ id, gm }) => !gm && maySee(id, row.seenBy),
  );
  return {
    row,
    head,
    gm: update('gm'),
    public: row.seenBy === 'all' ? update('public') : undefined,
    seats: new Map(players.map(({ id }) => [id, update(id)])),
  };
}

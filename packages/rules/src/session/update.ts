import { changesBetween, type Changes, type FeedEntry, type Id } from '@roundkeeper/protocol';
import type { Game } from '../game/game.ts';
import type { Audience } from '../table/audience.ts';
import { TABLE_EVENTS } from '../table/events.ts';
import { narrateRow } from './feed.ts';
import { viewOf, type Head } from './head.ts';
import type { Row } from './row.ts';

/** What one row changes for one audience. */
export interface Update {
  changes: Changes;
  entries: FeedEntry[];
}

export interface Updates {
  gm: Update;
  /** Undefined if the public sees nothing of the row. */
  public: Update | undefined;
  /** The players whose update is not the public's. */
  seats: ReadonlyMap<Id, Update>;
}

/** Audiences that get the same thing get the same object, so it can be encoded once. */
export function updateFor(updates: Updates, audience: Audience): Update | undefined {
  return audience === 'gm' ? updates.gm : (updates.seats.get(audience) ?? updates.public);
}

/** Each audience's view is built first and diffed after, so no patch can carry a secret. */
export function updatesOf(
  game: Game,
  before: Head,
  after: Head,
  row: Pick<Row, 'key' | 'at' | 'seat' | 'events'>,
): Updates {
  const toEverybody = isToldAlike(game, row.events) ? narrateRow(game, row, 'public') : undefined;
  const update = (audience: Audience): Update => ({
    changes: changesBetween(viewOf(before, audience), viewOf(after, audience)),
    entries: toEverybody ?? narrateRow(game, row, audience),
  });

  const open = update('public');
  const inPublic = !isEmpty(open);
  const seats = new Map<Id, Update>();

  // Of a row that the public sees, a seat gets more only for a handout or an abridged event.
  const { table } = after.session;
  const isAbridged = row.events.some((event) =>
    TABLE_EVENTS.get(event.type)?.forSpectators?.(event),
  );
  if (!inPublic || isAbridged || table.handouts !== before.session.table.handouts) {
    for (const { id, gm } of Object.values(table.seats)) {
      if (gm) continue;
      const own = update(id);
      // The sender sees its own row even if nothing came of it, since that is its answer.
      if (!isEmpty(own) || id === row.seat) seats.set(id, own);
    }
  }
  return { gm: update('gm'), public: inPublic ? open : undefined, seats };
}

function isToldAlike(game: Game, events: Row['events']): boolean {
  return events.every((event) => {
    const definition = TABLE_EVENTS.get(event.type);
    return definition ? !definition.narrate : game.toldAlike?.(event);
  });
}

function isEmpty({ changes, entries }: Update): boolean {
  return changes.length === 0 && entries.length === 0;
}

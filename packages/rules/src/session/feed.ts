import type { FeedEntry, Roll } from '@roundkeeper/protocol';
import type { Game, Narration } from '../game/game.ts';
import { isErased, plain } from '../game/passages.ts';
import type { Entry } from '../table/define.ts';
import { isVoided, type Row, type Session } from '../table/log.ts';
import { isPinned } from '../table/pins.ts';
import { TABLE_EVENTS } from '../table/registry.ts';
import { maySee, type Audience, type SeenBy } from '../table/state.ts';
import { takeBackAny } from './amendments.ts';

/** What an audience was told of a row when it happened, and which of it was taken back since. */
export function narrateRow(
  game: Game,
  row: Pick<Row, 'key' | 'at' | 'events'>,
  audience: Audience,
  takenBack: number[] = [],
): FeedEntry[] {
  const entries: FeedEntry[] = [];
  let told = 0;

  for (const [place, event] of row.events.entries()) {
    const narration = narrate(game, event, audience);
    if (!narration) continue;

    // An entry that was nothing but an erased passage is gone, and the others keep their ids.
    const id = idOfEntry(row, told++);
    if (isErased(narration.text)) continue;

    const entry = { id, at: row.at, ...plain(narration) };
    entries.push(takenBack.includes(place) ? asTakenBack(entry) : entry);
  }

  const [first] = entries;
  if (first && takeBackAny(game, row.events)) {
    entries[0] = { ...first, revises: true, rewinds: true };
  }
  return entries;
}

/** A blow's dice and damage still count, as the amendment corrects them. Other news is just untrue. */
function asTakenBack(entry: FeedEntry): FeedEntry {
  return entry.mark === 'fall' ? { ...entry, amended: true } : { ...entry, voided: true };
}

/**
 * A row's entries as they read now: struck out if undone. `Amendments` finds the events
 * that were taken back.
 */
export function entriesOf(
  game: Game,
  now: Session,
  row: Row,
  audience: Audience,
  takenBack: number[],
): FeedEntry[] {
  if (!maySee(audience, row.seenBy)) return [];

  const entries = narrateRow(game, row, audience, takenBack);
  if (!isVoided(now.ledger.timeline, row.seq)) return entries;
  return entries.map((entry) => (isPlay(entry) ? { ...entry, voided: true } : entry));
}

/** The key of the row that a feed entry came from. */
export function keyOfEntry(entry: string): string {
  return entry.replace(/\.\d+$/, '');
}

function idOfEntry({ key }: Pick<Row, 'key'>, place: number): string {
  return place === 0 ? key : `${key}.${place}`;
}

/** The entry of this row that has this id, if the audience may see it. */
export function findEntry(game: Game, row: Row, id: string, audience: Audience): Entry | undefined {
  return entriesIn(game, row, audience).find((_, place) => idOfEntry(row, place) === id);
}

/** The ids of this row's pinned entries. They differ by audience, so a pin names the event. */
export function pinnedIn(game: Game, now: Session, row: Row, audience: Audience): string[] {
  return entriesIn(game, row, audience).flatMap((entry, place) =>
    isPinned(now.table, entry) ? idOfEntry(row, place) : [],
  );
}

function entriesIn(game: Game, row: Row, audience: Audience): Entry[] {
  if (!maySee(audience, row.seenBy)) return [];

  return row.events.flatMap((event) => {
    const narration = narrate(game, event, audience);
    return narration ? [{ row, event, narration, seenBy: seenByOf(game, row, event) }] : [];
  });
}

function seenByOf(game: Game, row: Row, event: { type: string }): SeenBy {
  if (narrate(game, event, 'public')) return row.seenBy;
  return TABLE_EVENTS.get(event.type)?.seenBy?.(event) ?? [];
}

export function narrate(
  game: Game,
  event: { type: string },
  audience: Audience,
): Narration | undefined {
  const definition = TABLE_EVENTS.get(event.type);
  if (!definition) return game.narrate(event, audience === 'gm' ? 'gm' : 'public');
  if (!maySee(audience, definition.seenBy?.(event) ?? 'all')) return undefined;

  const abridged = audience === 'public' ? definition.forSpectators?.(event) : undefined;
  const narration = definition.narrate?.(abridged ?? event);
  if (!narration?.rolls || audience === 'gm') return narration;
  return { ...narration, rolls: narration.rolls.map(withoutSecretPosition) };
}

/** The number of a player's own secret roll would tell how many the GM has made. */
function withoutSecretPosition(roll: Roll): Roll {
  if (!roll.secret) return roll;
  const { seed, n, ...rest } = roll;
  return rest;
}

function isPlay({ kind }: FeedEntry): boolean {
  return kind === 'move' || kind === 'story';
}

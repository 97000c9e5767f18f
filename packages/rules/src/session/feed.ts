import type { FeedEntry, Roll } from '@roundkeeper/protocol';
import { produce } from 'immer';
import type { Game, Narration } from '../game/game.ts';
import { elide, ELIDED } from '../game/prose.ts';
import { goneAt, holdsAny } from '../table/elision.ts';
import { isVoided, type Row, type Session } from '../table/log.ts';
import { isTableEvent, TABLE_EVENTS } from '../table/registry.ts';
import { elideCopies, withoutMessage } from '../table/removal.ts';
import { maySee, type Audience } from '../table/state.ts';
import { takeBackAny } from './amendments.ts';

/** What an audience was told of a row when it happened, and which of it was taken back since. */
export function narrateRow(
  game: Game,
  row: Pick<Row, 'key' | 'at' | 'events'>,
  audience: Audience,
  takenBack: number[] = [],
): FeedEntry[] {
  const entries: FeedEntry[] = [];

  for (const [place, event] of row.events.entries()) {
    const narration = narrate(game, event, audience);
    if (!narration) continue;

    const id = entries.length === 0 ? row.key : `${row.key}.${entries.length}`;
    const entry = { id, at: row.at, ...narration };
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
 * A row's entries as they read now: struck out if undone, and gone if taken out. `Amendments` finds
 * the events that were taken back.
 */
export function entriesOf(
  game: Game,
  now: Session,
  row: Row,
  audience: Audience,
  takenBack: number[],
): FeedEntry[] {
  if (!maySee(audience, row.seenBy)) return [];

  if (now.table.removedRows.includes(row.key)) {
    return narrateRow(game, emptied(row), audience).filter(({ kind }) => kind === 'roll');
  }

  const entries = narrateRow(game, elided(now, row), audience, takenBack).filter(
    ({ kind, text }) => kind !== 'story' || text !== ELIDED,
  );
  if (!isVoided(now.ledger.timeline, row.seq)) return entries;
  return entries.map((entry) => (isPlay(entry) ? { ...entry, voided: true } : entry));
}

/** The key of the row that a feed entry came from. */
export function keyOfEntry(entry: string): string {
  return entry.replace(/\.\d+$/, '');
}

/** A row as it may leave the server in a full export: no token's hash, nothing taken out. */
export function scrub(now: Session, row: Row): Row {
  const { events } = now.table.removedRows.includes(row.key) ? emptied(row) : elided(now, row);
  return {
    ...row,
    // A hash of a short message would give the message away.
    fingerprint: '',
    events: events.map((event) => {
      if (isTableEvent(event) && event.type === 'entry.proseRemoved') {
        return { ...event, elision: { ...event.elision, words: [] } };
      }
      return 'tokenHash' in event ? { ...event, tokenHash: '' } : event;
    }),
  };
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

function emptied(row: Row): Row {
  const events = row.events.map(withoutMessage);
  return { ...row, events };
}

function elided({ table }: Session, row: Row): Row {
  const gone = goneAt(table, row.seq);
  if (!holdsAny(row.events, gone)) return row;

  const events = produce(row.events, (drafts) => {
    for (const draft of drafts) {
      if (isTableEvent(draft)) elideCopies(draft, gone);
      else elide(draft, gone.fields, gone.words);
    }
  });
  return { ...row, events };
}

function isPlay({ kind }: FeedEntry): boolean {
  return kind === 'move' || kind === 'story';
}

import { LIMITS, refuse, words } from '@roundkeeper/protocol';
import { isErased } from '../game/passages.ts';
import { command, event, NO_SUCH_ENTRY, type Entry, type TablePlay } from './define.ts';
import { isMuted, MUTED } from './seats.ts';
import { audienceOf, maySee, pin, type Pin, type Table } from './state.ts';

const entryPinned = event('entry.pinned', pin.shape, {
  table: (table, { row, event, seenBy }) => void table.pins.push({ row, event, seenBy }),
  seenBy: (pin) => pin.seenBy,
});

const entryUnpinned = event('entry.unpinned', pin.shape, {
  table: (table, gone) => void (table.pins = table.pins.filter((pin) => !isSamePin(pin, gone))),
  seenBy: (pin) => pin.seenBy,
});

export const pinEvents = [entryPinned, entryUnpinned];

const fields = { entry: words(LIMITS.commandId) };

/** Sent twice, as by two people at once, neither is refused and neither does anything more. */
export const pinCommands = [
  command('entry.pin', fields, {
    access: 'seat',
    recalls: ({ entry }) => entry,
    decide(play, { entry: id }) {
      if (isMuted(play)) return MUTED;
      const entry = play.entry(id);
      if (!entry || isErased(entry.narration.text)) return NO_SUCH_ENTRY;
      if (isPinned(play.table, entry)) return undefined;

      // Only those in the sender's sight count, or a refusal would tell of secret ones.
      const audience = audienceOf(play.table.seats[play.actor.seat ?? '']);
      if (play.table.pins.filter(({ seenBy }) => maySee(audience, seenBy)).length >= LIMITS.pins) {
        const message = `A journal holds ${LIMITS.pins} pinned lines. Unpin one first.`;
        return refuse('too_many_pins', message, 'limit');
      }
      play.emit(entryPinned.of(pinOf(entry)));
    },
  }),
  command('entry.unpin', fields, {
    access: 'seat',
    recalls: ({ entry }) => entry,
    decide(play, { entry: id }) {
      if (isMuted(play)) return MUTED;
      const entry = play.entry(id);
      if (!entry) return NO_SUCH_ENTRY;
      unpin(play, entry);
    },
  }),
];

/** A line that is taken out whole would leave a pin that nobody can see or remove. */
export function unpin(play: TablePlay, entry: Entry): void {
  if (isPinned(play.table, entry)) play.emit(entryUnpinned.of(pinOf(entry)));
}

export function isPinned({ pins }: Table, entry: Entry): boolean {
  const wanted = pinOf(entry);
  return pins.some((pin) => isSamePin(pin, wanted));
}

function pinOf({ row, event, seenBy }: Entry): Pin {
  return { row: row.seq, event: row.events.indexOf(event), seenBy };
}

function isSamePin(one: Pin, other: Pin): boolean {
  return one.row === other.row && one.event === other.event;
}

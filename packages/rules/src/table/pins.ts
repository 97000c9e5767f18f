import { LIMITS, refuse, words } from '@roundkeeper/protocol';
import { ERASED, isErased, passagesIn, withTexts } from '../game/passages.ts';
import { command, event, NO_SUCH_ENTRY, type Entry } from './define.ts';
import { handoutGiven } from './handouts.ts';
import { isMuted, MUTED } from './seats.ts';
import { audienceOf, maySee, pin, type Pin, type Table } from './state.ts';

const entryPinned = event('entry.pinned', pin.shape, {
  table: (table, { type, ...pin }) => void table.pins.push(pin),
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
      play.emit(entryPinned.of({ ...pinOf(entry), ...passagesOf(entry) }));
    },
  }),
  command('entry.unpin', fields, {
    access: 'seat',
    recalls: ({ entry }) => entry,
    decide(play, { entry: id }) {
      if (isMuted(play)) return MUTED;
      const entry = play.entry(id);
      if (!entry) return NO_SUCH_ENTRY;
      if (isPinned(play.table, entry)) play.emit(entryUnpinned.of(pinOf(entry)));
    },
  }),
];

/** A line that is taken out whole would leave a pin that nobody can see or remove. */
export function pinsLeftBy(erased: string[], pins: Pin[]): Pin[] {
  if (!pins.some(({ passages }) => passages?.some((id) => erased.includes(id)))) return pins;

  return pins
    .map((pin) =>
      pin.passages ? { ...pin, passages: pin.passages.filter((id) => !erased.includes(id)) } : pin,
    )
    .filter(({ passages }) => passages?.length !== 0);
}

function passagesOf({ event, narration: { text, body } }: Entry): Pick<Pin, 'passages'> {
  const canVanish =
    handoutGiven.is(event) || text === ERASED || isErased(withTexts(text, () => ''));
  const standing = passagesIn([text, body]).filter((passage) => passage.text !== '');
  return canVanish && standing.length > 0 ? { passages: standing.map(({ id }) => id) } : {};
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

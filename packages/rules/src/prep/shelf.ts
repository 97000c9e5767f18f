import { LIMITS, type Id } from '@roundkeeper/protocol';
import { preparedSchema, type FoeGroup, type Prepared } from '../encounter/commands.ts';
import type { Kit } from '../encounter/kit.ts';
import type { BaseSheet } from '../encounter/state.ts';

export type SavedEncounter = Extract<Prepared, { kind: 'encounter' }>;

export interface Shelved {
  id: Id;
  item: Prepared;
}

/** What would become of some foes and encounters, if they were put on a shelf. */
export interface Delivery {
  fresh: Prepared[];
  /** How many are on the shelf already, exactly as they are. */
  known: number;
  /** Why the shelf cannot take them. */
  obstacle?: string;
}

/** Room for what a command holds besides its items. */
const ENVELOPE_BYTES = 1_000;

export function nameOf(item: Prepared): string {
  return item.kind === 'foe' ? item.sheet.name : item.name;
}

export function headcount(foes: FoeGroup[]): number {
  return foes.reduce((sum, { count = 1 }) => sum + count, 0);
}

/** A table's shelf, in the order of its names. */
export function shelved(kit: Kit, shelf: Record<Id, object> = {}): Shelved[] {
  const prepared = preparedSchema(kit.sheet);
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return Object.entries(shelf)
    .map(([id, item]) => ({ id, item: prepared.parse(item) }))
    .sort((a, b) => compare(nameOf(a.item), nameOf(b.item)));
}

/** Without its portraits, whose ids mean nothing at another table. */
export function portable(item: Prepared): Prepared {
  const bare = ({ portrait, ...sheet }: BaseSheet) => sheet;
  return item.kind === 'foe'
    ? { ...item, sheet: bare(item.sheet) }
    : { ...item, foes: item.foes.map((group) => ({ ...group, sheet: bare(group.sheet) })) };
}

/** Both lists have been through the game's schema, which puts their fields in one order. */
export function deliver(items: Prepared[], shelf: Prepared[]): Delivery {
  const there = new Set(shelf.map((item) => JSON.stringify(portable(item))));
  const fresh = items.map(portable).filter((item) => !there.has(JSON.stringify(item)));
  return { fresh, known: items.length - fresh.length, obstacle: obstacleTo(fresh, shelf) };
}

function obstacleTo(fresh: Prepared[], shelf: Prepared[]): string | undefined {
  const room = LIMITS.shelfItems - shelf.length;
  if (fresh.length > room) {
    return `That is ${fresh.length} foes and encounters, and the shelf has room for ${room} more.`;
  }

  const bytes = new TextEncoder().encode(JSON.stringify(fresh.map((item) => ({ item })))).length;
  if (bytes + ENVELOPE_BYTES > LIMITS.commandBytes) {
    return `These sheets come to more than ${LIMITS.commandBytes / 1e6} MB. Bring them in parts.`;
  }
}

import { LIMITS } from '@roundkeeper/protocol';
import type { Prepared } from '../encounter/commands.ts';
import { speller } from '../encounter/names.ts';
import type { BaseSheet } from '../encounter/state.ts';
import { nameOf, portable, renamer, sheetsIn, withSheets, type Shelved } from './shelf.ts';

/** A newer version of something on the shelf. */
export interface Update extends Shelved {
  before: Prepared;
}

/** What would become of some foes and encounters, if they were put on a shelf. */
export interface ImportPlan {
  fresh: Prepared[];
  updates: Update[];
  /** How many are on the shelf already, exactly as they are. */
  known: number;
  /** Why the shelf cannot take them. */
  obstacle?: string;
}

/** Room for what a command holds besides its items. */
const ENVELOPE_BYTES = 1_000;

/** Both lists have been through the game's schema, which puts their fields in one order. */
const contentOf = (item: Prepared) => JSON.stringify(portable(item));

export function planImport(items: Prepared[], shelf: Shelved[]): ImportPlan {
  const there = new Set(shelf.map(({ item }) => contentOf(item)));
  const arriving = new Set(items.map(contentOf));
  const changed = items.filter((item) => !there.has(contentOf(item)));

  const spell = speller();
  const titleOf = (item: Prepared) => `${item.kind} ${spell(nameOf(item))}`;
  const outdated = shelf.filter(({ item }) => !arriving.has(contentOf(item)));
  const older = soleBy(outdated, ({ item }) => titleOf(item));
  const newer = soleBy(changed, titleOf);

  const rename = renamer(shelf.map(({ item }) => item));
  const fresh: Prepared[] = [];
  const updates: Update[] = [];
  for (const item of changed) {
    const old = newer.get(titleOf(item)) && older.get(titleOf(item));
    if (old) updates.push({ id: old.id, before: old.item, item: withPortraits(item, old.item) });
    // A foe takes its name to the table, where it is numbered if need be.
    else fresh.push(item.kind === 'foe' ? item : rename(item));
  }

  const obstacle = obstacleTo(fresh, updates, shelf);
  return { fresh, updates, known: items.length - changed.length, obstacle };
}

/** Namesakes map to nothing, since it would be a guess which of them is meant. */
function soleBy<Thing>(things: Thing[], keyOf: (thing: Thing) => string) {
  const sole = new Map<string, Thing | undefined>();
  for (const thing of things) sole.set(keyOf(thing), sole.has(keyOf(thing)) ? undefined : thing);
  return sole;
}

/** The portraits that are on the shelf stay: a file may hold none, which is no wish to be rid of them. */
function withPortraits(item: Prepared, before: Prepared): Prepared {
  const spell = speller();
  const pictured = sheetsIn(before).filter(({ portrait }) => portrait !== undefined);
  const portraits = new Map(pictured.map(({ name, portrait }) => [spell(name), portrait]));
  const restore = (sheet: BaseSheet): BaseSheet => {
    const portrait = portraits.get(spell(sheet.name));
    return portrait ? { ...sheet, portrait } : sheet;
  };
  return withSheets(item, restore);
}

function obstacleTo(fresh: Prepared[], updates: Update[], shelf: Shelved[]): string | undefined {
  const room = LIMITS.shelfItems - shelf.length;
  if (fresh.length > room) {
    return `That is ${fresh.length} foes and encounters, and the shelf has room for ${room} more.`;
  }

  const sent = [
    ...fresh.map((item) => ({ item })),
    ...updates.map(({ id, item }) => ({ id, item })),
  ];
  const bytes = new TextEncoder().encode(JSON.stringify(sent)).length;
  if (bytes + ENVELOPE_BYTES > LIMITS.commandBytes) {
    return `These sheets come to more than ${LIMITS.commandBytes / 1e6} MB. Bring them in parts.`;
  }
}

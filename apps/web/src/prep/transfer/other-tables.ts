import type { SessionApi } from '@roundkeeper/client';
import type { Id } from '@roundkeeper/protocol';
import type { Kit, Prepared } from '@roundkeeper/rules/encounter';
import { sheetsIn, shelved, withSheets, type Reading } from '@roundkeeper/rules/prep';
import type { SessionView } from '@roundkeeper/rules/table';
import { knownSeats, type KnownSeat } from '../../app/known-seats.ts';
import { server } from '../../app/server.ts';

/** The seats that this browser holds at other tables of the same game. */
export function otherTables(game: string, here: string): KnownSeat[] {
  return knownSeats().filter((seat) => seat.game === game && seat.session !== here);
}

/** Throws an error that says why there is nothing to copy. */
export async function readTable({ session, token, title }: KnownSeat, kit: Kit): Promise<Reading> {
  const { view } = await server.session<SessionView>(session, token).view();
  if (!view.table.shelf) throw new Error(`Only the GM of ${title} can copy from it.`);

  const items = shelved(kit, view.table.shelf).map(({ item }) => item);
  if (items.length === 0) throw new Error(`Nothing has been prepared at ${title}.`);
  return { items, problems: [], notes: [] };
}

/** Uploads here the portraits that these have at another table. Those that cannot come are counted. */
export async function bringPortraits(
  { session, token }: KnownSeat,
  here: SessionApi,
  portraits: Set<Id>,
): Promise<{ move: (item: Prepared) => Prepared; missing: number }> {
  const there = server.session(session, token);
  const copies = new Map<Id, Id>();
  for (const portrait of portraits) {
    const copy = await there
      .picture(portrait)
      .then((picture) => here.upload(picture))
      .catch(() => undefined);
    if (copy) copies.set(portrait, copy.id);
  }

  const move = (item: Prepared) =>
    withSheets(item, (sheet) =>
      sheet.portrait && portraits.has(sheet.portrait)
        ? { ...sheet, portrait: copies.get(sheet.portrait) }
        : sheet,
    );
  return { move, missing: portraits.size - copies.size };
}

export function portraitsIn(items: Prepared[]): Id[] {
  return items.flatMap(sheetsIn).flatMap(({ portrait }) => portrait ?? []);
}

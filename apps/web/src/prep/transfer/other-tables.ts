import type { Kit } from '@roundkeeper/rules/encounter';
import { shelved, type Reading } from '@roundkeeper/rules/prep';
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

import { sql, type Kysely } from 'kysely';
import { searchable } from './lines.ts';
import type { Store } from './store.ts';
import type { Tables } from './tables.ts';

type Pictures = Pick<Store, 'savePicture' | 'picture' | 'pictures' | 'deletePicture'>;

export function pictures(db: Kysely<Tables>): Pictures {
  return {
    async savePicture(session, { id, type, bytes }) {
      await db
        .insertInto('pictures')
        .values({ session, id, type, bytes })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },

    async picture(session, id) {
      const found = await db
        .selectFrom('pictures')
        .select(['id', 'type', 'bytes'])
        .where('session', '=', searchable(session))
        .where('id', '=', searchable(id))
        .executeTakeFirst();
      return found && { ...found, bytes: Buffer.from(found.bytes) };
    },

    pictures: (session) =>
      db
        .selectFrom('pictures')
        .select(['id', sql<number>`length(bytes)`.as('size')])
        .where('session', '=', session)
        .orderBy('id')
        .execute(),

    async deletePicture(session, id) {
      await db
        .deleteFrom('pictures')
        .where('session', '=', session)
        .where('id', '=', searchable(id))
        .execute();
    },
  };
}

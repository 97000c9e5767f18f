import { sql } from 'kysely';
import { searchable } from './queries.ts';
import type { Store } from '../contract.ts';
import type { Engine } from '../engine.ts';

type Pictures = Pick<Store, 'savePicture' | 'picture' | 'pictures' | 'deletePicture'>;

export function pictures({ db, erase }: Engine): Pictures {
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

    deletePicture: (session, id) =>
      erase(async () => {
        await db
          .deleteFrom('pictures')
          .where('session', '=', session)
          .where('id', '=', searchable(id))
          .execute();
      }),
  };
}

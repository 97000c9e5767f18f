import { sql, type RawBuilder } from 'kysely';
import type { Content, Store } from '../contract.ts';
import type { Engine } from '../engine.ts';
import { batches, bounded, idLists, searchable } from './queries.ts';
import { REPLACE_CONTENT } from './schema.ts';

const ABOVE_ASCII = '\u0080';

/**
 * The entry that stands for each id, in id order. Postgres lets a statement write an id only once,
 * and two that write in the same order cannot deadlock.
 */
export function distinct(content: Content[]): Content[] {
  if (content.length < 2) return content;

  const standing = new Map<string, Content>();
  for (const entry of content) {
    const old = standing.get(entry.id);
    if (!old || (entry.seq > old.seq && entry.value !== old.value)) standing.set(entry.id, entry);
  }
  return [...standing.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function contentWrites(session: string, content: Content[]): RawBuilder<unknown>[] {
  return Array.from(batches(distinct(content)), (batch) => {
    const entries = batch.map(({ id, seq, value }) => sql`(${session}, ${id}, ${seq}, ${value})`);
    return sql`
      insert into content (session, id, seq, value) values ${sql.join(entries)}
      ${sql.raw(REPLACE_CONTENT)}`;
  });
}

type Contents = Pick<Store, 'content' | 'contentIds' | 'eraseContent'>;

export function content({ db, erase }: Engine): Contents {
  const contentOf = (session: string) =>
    db.selectFrom('content').where('session', '=', searchable(session));

  return {
    async content(session, ids) {
      const values = new Map<string, string>();
      for (const list of idLists(ids)) {
        const listed = contentOf(session).select(['id', 'value']).where('id', 'in', list);
        for (const { id, value } of await listed.execute()) values.set(id, value);
      }
      return values;
    },

    async contentIds(session, prefix, upToSeq) {
      const found = await contentOf(session)
        .select('id')
        .where('id', '>=', searchable(prefix))
        .where('id', '<', searchable(prefix) + ABOVE_ASCII)
        .where('seq', '<=', bounded(upToSeq))
        .orderBy('id')
        .execute();
      return found.map(({ id }) => id);
    },

    eraseContent: (session, ids, upToSeq = Infinity) =>
      erase(async () => {
        for (const list of idLists(ids)) {
          // A read first, because even a deletion of nothing waits for its turn to write.
          const present = contentOf(session).select('id').where('id', 'in', list).limit(1);
          if (!(await present.executeTakeFirst())) continue;
          await db
            .deleteFrom('content')
            .where('session', '=', session)
            .where('id', 'in', list)
            .where('seq', '<=', bounded(upToSeq))
            .execute();
        }
      }),
  };
}

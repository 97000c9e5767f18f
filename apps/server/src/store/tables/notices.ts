import { randomUUID } from 'node:crypto';
import type { Store, Webhook } from '../contract.ts';
import type { Engine } from '../engine.ts';
import type { Notifier } from '../notifier.ts';
import { idLists } from './queries.ts';

type Notices = Pick<
  Store,
  | 'noticeChannels'
  | 'subscriptions'
  | 'saveSubscription'
  | 'deleteSubscriptions'
  | 'webhook'
  | 'saveWebhook'
  | 'updateWebhook'
  | 'deleteWebhook'
  | 'mentions'
  | 'saveMention'
>;

function versioned(webhook: Webhook): { version: string; value: string } {
  return { version: randomUUID(), value: JSON.stringify(webhook) };
}

export function notices({ db, erase }: Engine, notifier: Notifier): Notices {
  const subscriptionsOf = (session: string) =>
    db.selectFrom('subscriptions').where('session', '=', session);
  const webhookOf = (session: string) => db.selectFrom('webhooks').where('session', '=', session);

  return {
    async noticeChannels(session) {
      const { push, discord } = await db
        .selectNoFrom(({ exists }) => [
          exists(subscriptionsOf(session).select('id')).as('push'),
          exists(webhookOf(session).select('session')).as('discord'),
        ])
        .executeTakeFirstOrThrow();
      return { push: Boolean(push), discord: Boolean(discord) };
    },

    async subscriptions(session) {
      const found = await subscriptionsOf(session).select('value').orderBy('id').execute();
      return found.map(({ value }) => JSON.parse(value));
    },

    async saveSubscription(session, subscription) {
      const value = JSON.stringify(subscription);
      await db
        .insertInto('subscriptions')
        .values({ session, id: subscription.id, value })
        .onConflict((conflict) => conflict.columns(['session', 'id']).doUpdateSet({ value }))
        .execute();
      notifier.noticesChanged(session);
    },

    async deleteSubscriptions(session, ids) {
      for (const list of idLists(ids)) {
        await db
          .deleteFrom('subscriptions')
          .where('session', '=', session)
          .where('id', 'in', list)
          .execute();
        notifier.noticesChanged(session);
      }
    },

    async webhook(session) {
      const found = await webhookOf(session).select(['version', 'value']).executeTakeFirst();
      return found && { ...JSON.parse(found.value), version: found.version };
    },

    async saveWebhook(session, webhook) {
      const columns = versioned(webhook);
      await db
        .insertInto('webhooks')
        .values({ session, ...columns })
        .onConflict((conflict) => conflict.column('session').doUpdateSet(columns))
        .execute();
      notifier.noticesChanged(session);
    },

    async updateWebhook(session, version, webhook) {
      const columns = versioned(webhook);
      const { numUpdatedRows } = await db
        .updateTable('webhooks')
        .set(columns)
        .where('session', '=', session)
        .where('version', '=', version)
        .executeTakeFirstOrThrow();
      return numUpdatedRows > 0n ? columns.version : undefined;
    },

    deleteWebhook: (session) =>
      erase(async () => {
        await db.deleteFrom('webhooks').where('session', '=', session).execute();
        notifier.noticesChanged(session);
      }),

    async mentions(session) {
      const mentions = db.selectFrom('mentions').selectAll().where('session', '=', session);
      return new Map((await mentions.execute()).map((found) => [found.seat, found.discord_user]));
    },

    async saveMention(session, seat, user) {
      const query =
        user === null
          ? db.deleteFrom('mentions').where('session', '=', session).where('seat', '=', seat)
          : db
              .insertInto('mentions')
              .values({ session, seat, discord_user: user })
              .onConflict((conflict) =>
                conflict.columns(['session', 'seat']).doUpdateSet({ discord_user: user }),
              );
      await query.execute();
    },
  };
}

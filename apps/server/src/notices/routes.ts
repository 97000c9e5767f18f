import { LIMITS, noticeSettings, type NoticeSettings } from '@roundkeeper/protocol';
import * as z from 'zod';
import { callerOf, sessionParams as params, type Routes } from '../http/index.ts';
import { READ_ONLY, Refused } from '../refused.ts';
import { requireKeys, seatOf, type Caller } from '../sessions/index.ts';
import { readUser } from './discord/address.ts';
import { connectDiscord } from './discord/connect.ts';
import type { Notices } from './notices.ts';
import { browserSubscription, subscribe, subscriptionId } from './push/subscriptions.ts';

const answersSettings = { 200: noticeSettings };

/** A seat's devices and mention, and the table's webhook. None of them is in the log. */
export function noticeRoutes(notices: Notices): Routes {
  const { store } = notices.services;

  async function settingsOf({ session, bearer }: Caller): Promise<NoticeSettings> {
    const seat = seatOf(bearer);
    const { id } = session.record;
    return {
      pushKey: (await notices.pushKeys()).publicKey,
      discord: (await store.webhook(id))?.state ?? null,
      mention: (await store.mentions(id)).get(seat) ?? null,
    };
  }

  async function afterChange(caller: Caller): Promise<NoticeSettings> {
    await notices.review(caller.session.record.id);
    return settingsOf(caller);
  }

  return async (app, { sessions, guards }) => {
    app.get(
      '/api/sessions/:id/notices',
      { schema: { summary: 'How this seat can be called', params, response: answersSettings } },
      async (request) => settingsOf(await callerOf(sessions, request)),
    );

    app.post(
      '/api/sessions/:id/subscriptions',
      {
        config: guards.uploading.config,
        schema: {
          summary: 'Call a browser for this seat, by Web Push',
          params,
          body: browserSubscription,
          response: answersSettings,
        },
      },
      async (request) => {
        const caller = await callerOf(sessions, request);
        const { session, bearer } = caller;
        if (bearer.access !== 'seat') throw new Refused(READ_ONLY);
        await subscribe(session, bearer, request.body, await notices.pushKeys());
        return afterChange(caller);
      },
    );

    app.delete(
      '/api/sessions/:id/subscriptions/:hash',
      {
        schema: {
          summary: 'Stop calling a browser for this seat',
          description: '`hash` is the SHA-256 of its endpoint, in hex.',
          params: params.extend({ hash: z.hash('sha256') }),
          response: answersSettings,
        },
      },
      async (request) => {
        const caller = await callerOf(sessions, request);
        const id = subscriptionId(seatOf(caller.bearer), request.params.hash.toLowerCase());
        await store.deleteSubscriptions(caller.session.record.id, [id]);
        return afterChange(caller);
      },
    );

    app.post(
      '/api/sessions/:id/discord',
      {
        config: guards.uploading.config,
        schema: {
          summary: 'Post the table’s turns, results and recaps to a Discord webhook',
          description: 'It replaces an earlier one, once Discord has taken a greeting.',
          params,
          body: z.strictObject({ address: z.string().max(LIMITS.noticeAddress) }),
          response: answersSettings,
        },
      },
      async (request) => {
        const caller = await callerOf(sessions, request);
        requireKeys(caller.session.table, caller.bearer);
        await connectDiscord(notices.services, caller.session, request.body.address);
        return afterChange(caller);
      },
    );

    app.delete(
      '/api/sessions/:id/discord',
      { schema: { summary: 'Erase the table’s webhook', params, response: answersSettings } },
      async (request) => {
        const caller = await callerOf(sessions, request);
        requireKeys(caller.session.table, caller.bearer);
        await store.deleteWebhook(caller.session.record.id);
        return afterChange(caller);
      },
    );

    app.post(
      '/api/sessions/:id/mention',
      {
        config: guards.uploading.config,
        schema: {
          summary: 'Set the Discord user who is mentioned for this seat, or null for nobody',
          params,
          body: z.strictObject({ user: z.string().max(LIMITS.line).nullable() }),
          response: answersSettings,
        },
      },
      async (request) => {
        const caller = await callerOf(sessions, request);
        const seat = seatOf(caller.bearer);
        const { user } = request.body;
        await store.saveMention(
          caller.session.record.id,
          seat,
          user === null ? null : readUser(user),
        );
        return settingsOf(caller);
      },
    );
  };
}

import type { DiscordState, Problem } from '@roundkeeper/protocol';
import { Refused } from '../../refused.ts';
import type { LiveSession } from '../../sessions/index.ts';
import type { NoticeServices } from '../services.ts';
import { readAddress } from './address.ts';
import { execute } from './execute.ts';
import { greeting } from './lines.ts';
import { digestOf, withPost } from './posts.ts';

const PROBLEMS: Record<Exclude<DiscordState, 'working'>, Problem> = {
  gone: {
    code: 'invalid',
    reason: 'no_such_webhook',
    message: 'Discord knows no such webhook. It may have been deleted, or copied only in part.',
  },
  refused: {
    code: 'invalid',
    reason: 'webhook_refused',
    message:
      'Discord would not post there. For a forum, add ?thread_id= and the ID of a post to the address.',
  },
  unreachable: {
    code: 'unavailable',
    reason: 'discord_unreachable',
    message: 'The server cannot reach Discord just now. Try again in a moment.',
  },
};

/** Keeps an address only once a greeting has been posted there. Earlier play is never posted. */
export async function connectDiscord(
  { outbound, store, pace }: NoticeServices,
  session: LiveSession,
  pasted: string,
): Promise<void> {
  const address = readAddress(pasted);
  const lines = [greeting(session.head.public)];
  const { state, message, waitMs } = await execute(outbound, address, lines);
  if (state !== 'working') throw new Refused(PROBLEMS[state]);

  const before = await store.webhook(session.record.id);
  const earlier = before?.address === address ? before.posts : [];
  await store.saveWebhook(session.record.id, {
    address,
    next: { seq: session.head.session.ledger.seq + 1, line: 0 },
    called: [],
    posts: withPost(earlier, message, { digest: digestOf(lines) }),
    notBefore: Date.now() + Math.max(waitMs, pace.gapMs),
    state,
  });
}

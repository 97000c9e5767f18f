import type { DiscordState, Problem } from '@roundkeeper/protocol';
import { Refused } from '../../refused.ts';
import type { LiveSession } from '../../sessions/index.ts';
import type { NoticeServices } from '../services.ts';
import { readAddress } from './address.ts';
import { execute } from './execute.ts';
import { asText } from './lines.ts';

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
  const name = asText(session.head.public.table.name);
  const greeting = `Roundkeeper will post the turns, results and recaps of **${name}** here. To be mentioned on your turn, open Settings at the table.`;

  const { state, waitMs } = await execute(outbound, address, [{ text: greeting }]);
  if (state !== 'working') throw new Refused(PROBLEMS[state]);

  await store.saveWebhook(session.record.id, {
    address,
    next: { seq: session.head.session.ledger.seq + 1, line: 0 },
    called: [],
    notBefore: Date.now() + Math.max(waitMs, pace.gapMs),
    state,
  });
}

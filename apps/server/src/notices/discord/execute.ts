import type { DiscordState } from '@roundkeeper/protocol';
import * as z from 'zod';
import { mayRetry, secondsAsMs, type Outbound } from '../outbound.ts';
import type { Line } from './lines.ts';

const SUPPRESS_EMBEDS = 1 << 2;
/** Its token is wrong, or it has been deleted. Discord bans those who keep trying. */
const GONE = [401, 404];

const errorBody = z.object({ retry_after: z.number() });

export interface Execution {
  state: DiscordState;
  /** The message was surely not posted, and may be taken later. */
  retry: boolean;
  /** How long Discord wants to be left alone. */
  waitMs: number;
}

/** Posts one message. Only the users that its lines name are pinged, whatever its text says. */
export async function execute(
  outbound: Outbound,
  address: string,
  lines: Line[],
): Promise<Execution> {
  const users = [...new Set(lines.flatMap(({ users = [] }) => users))];
  const delivery = await outbound.post(address, {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      content: lines.map(({ text }) => text).join('\n'),
      allowed_mentions: { parse: [], users },
      flags: SUPPRESS_EMBEDS,
    }),
  });

  const retry = mayRetry(delivery);
  if (delivery.outcome !== 'answered') return { state: 'unreachable', retry, waitMs: 0 };

  const { status, headers, text } = delivery;
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const waitMs = Math.max(
    secondsAsMs(headers.get('retry-after')),
    status === 429 ? secondsAsMs(retryAfterIn(text)) : 0,
    isSpent ? secondsAsMs(headers.get('x-ratelimit-reset-after')) : 0,
  );
  return { state: stateOf(status), retry, waitMs };
}

function stateOf(status: number): DiscordState {
  if (status < 300) return 'working';
  if (GONE.includes(status)) return 'gone';
  return status === 429 || status >= 500 ? 'unreachable' : 'refused';
}

/** What stands in front of Discord answers in HTML. */
function retryAfterIn(text: string): number | undefined {
  try {
    return errorBody.parse(JSON.parse(text)).retry_after;
  } catch {
    return undefined;
  }
}

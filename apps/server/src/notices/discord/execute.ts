import type { DiscordState } from '@roundkeeper/protocol';
import * as z from 'zod';
import { mayRetry, secondsAsMs, type Outbound } from '../outbound.ts';
import { addressOfMessage } from './address.ts';
import { contentOf, type Line } from './lines.ts';

const SUPPRESS_EMBEDS = 1 << 2;
/** Its token is wrong, or it has been deleted. Discord bans those who keep trying. */
const GONE = [401, 404];

/** Somebody has deleted the message, and the webhook is still there. */
const UNKNOWN_MESSAGE = 10_008;

const answerBody = z
  .object({ id: z.string().regex(/^\d{1,20}$/), code: z.number(), retry_after: z.number() })
  .partial();

export interface Execution {
  state: DiscordState;
  /** The id of the message, if Discord gave it. */
  message?: string | undefined;
  /** Discord may take it later, and would not then show it twice. */
  retry: boolean;
  /** How long Discord wants to be left alone. */
  waitMs: number;
}

/**
 * Posts one message, or edits the one with this id. Only the users that its lines name are pinged,
 * whatever its text says.
 */
export async function execute(
  outbound: Outbound,
  address: string,
  lines: Line[],
  edited?: string,
): Promise<Execution> {
  const users = [...new Set(lines.flatMap(({ users = [] }) => users))];
  const delivery = await outbound.post(edited ? addressOfMessage(address, edited) : address, {
    method: edited ? 'PATCH' : 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      content: contentOf(lines),
      allowed_mentions: { parse: [], users },
      flags: SUPPRESS_EMBEDS,
    }),
  });

  const retry = mayRetry(delivery) || (edited !== undefined && delivery.outcome === 'unanswered');
  if (delivery.outcome !== 'answered') return { state: 'unreachable', retry, waitMs: 0 };

  const { status, headers, text } = delivery;
  const body = readBody(text);
  const isSpent = headers.get('x-ratelimit-remaining') === '0';
  const waitMs = Math.max(
    secondsAsMs(headers.get('retry-after')),
    status === 429 ? secondsAsMs(body.retry_after) : 0,
    isSpent ? secondsAsMs(headers.get('x-ratelimit-reset-after')) : 0,
  );
  const state = body.code === UNKNOWN_MESSAGE ? 'working' : stateOf(status);
  return { state, message: body.id, retry, waitMs };
}

function stateOf(status: number): DiscordState {
  if (status < 300) return 'working';
  if (GONE.includes(status)) return 'gone';
  return status === 429 || status >= 500 ? 'unreachable' : 'refused';
}

/** What stands in front of Discord answers in HTML. */
function readBody(text: string): z.infer<typeof answerBody> {
  try {
    return answerBody.parse(JSON.parse(text));
  } catch {
    return {};
  }
}

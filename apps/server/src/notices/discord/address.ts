import { Refused } from '../../refused.ts';
import { DISCORD_ORIGIN, isPlainHttps } from '../hosts.ts';

/** The test builds of Discord's app copy an address on their own host, and old ones its old name. */
const HOST = /^((www|ptb|canary)\.)?discord(app)?\.com$/;
/** Guides for other tools add `/slack` or `/github`. */
const PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{17,20})\/([\w-]{20,200})(?:\/slack|\/github)?\/?$/;
const SNOWFLAKE = /^\d{17,20}$/;

/** The address to post to, rebuilt from the id and the token in one that somebody pasted. */
export function readAddress(pasted: string): string {
  // Discord itself wraps a link in angle brackets to keep it from unfolding.
  const url = URL.parse(pasted.trim().replace(/^<(.*)>$/, '$1'));
  const [, id, token] = PATH.exec(url?.pathname ?? '') ?? [];
  const thread = url?.searchParams.get('thread_id') ?? null;
  const isDiscord = url !== null && isPlainHttps(url) && HOST.test(url.hostname);

  if (!isDiscord || !id || (thread !== null && !SNOWFLAKE.test(thread))) {
    throw Refused.as(
      'not_a_webhook',
      'That is not the address of a Discord webhook, which starts with https://discord.com/api/webhooks/. Copy it from the channel’s settings, under Integrations.',
      'invalid',
    );
  }

  // Without `wait`, Discord says nothing of a message that it fails to save.
  const query = thread === null ? 'wait=true' : `wait=true&thread_id=${thread}`;
  return `${DISCORD_ORIGIN}/api/v10/webhooks/${id}/${token}?${query}`;
}

/** Where a message that was posted to this address is edited. */
export function addressOfMessage(address: string, message: string): string {
  const url = new URL(address);
  url.pathname += `/messages/${message}`;
  url.searchParams.delete('wait');
  return url.href;
}

/** A user's id, pasted alone or as a mention. A role's mention is neither. */
export function readUser(pasted: string): string {
  const user = pasted.trim().replace(/^<@!?(\d+)>$/, '$1');
  if (SNOWFLAKE.test(user)) return user;
  throw Refused.as(
    'not_a_discord_user',
    'A Discord user ID is 17 to 20 digits, and not a name. Turn on Developer Mode in Discord’s settings, then choose Copy User ID on your profile.',
    'invalid',
  );
}

import * as z from 'zod';

/** How the last post went. Nothing more is posted to a webhook that is `gone`. */
export const discordState = z.enum(['working', 'unreachable', 'refused', 'gone']);
export type DiscordState = z.infer<typeof discordState>;

/** How a seat can be called. The webhook's address is never given back. */
export const noticeSettings = z.object({
  /** The `applicationServerKey` to subscribe with, in base64url. */
  pushKey: z.string(),
  /** Null if the table has no webhook. */
  discord: discordState.nullable(),
  /** This seat's user id on Discord. */
  mention: z.string().nullable(),
});
export type NoticeSettings = z.infer<typeof noticeSettings>;

/** The plaintext of a Web Push message, as JSON. It holds only what a lock screen may show. */
export interface PushMessage {
  /** "Your turn". */
  title: string;
  /** The table's name. */
  body: string;
  /** The seat's page, on the origin that subscribed. */
  path: string;
  /** A notification replaces an earlier one with the same tag. */
  tag: string;
}

import type { CreatedSession } from '@roundkeeper/protocol';
import { go } from '../app/address.svelte.ts';
import { offerLink } from '../seats/link-offers.ts';

/** Sits the creator down at a new session, with the invites open if it takes other people. */
export function openTable({ id, token }: CreatedSession, invite = false): void {
  offerLink(id);
  go(`/s/${id}${invite ? '?invite' : ''}#${token}`);
}

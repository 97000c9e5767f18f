/* The characters that this browser plays at other tables, read with the seats that it holds there. */

import { ApiError, type SessionApi } from '@roundkeeper/client';
import type { Id } from '@roundkeeper/protocol';
import { settingOf, type HouseRules, type Switch } from '@roundkeeper/rules';
import type { BaseSheet, EncounterView, Seen } from '@roundkeeper/rules/encounter';
import type { SessionView } from '@roundkeeper/rules/table';
import type { KnownSeat } from '../../app/known-seats.ts';
import { server } from '../../app/server.ts';

export interface Played {
  id: Id;
  sheet: BaseSheet;
  /** Points or levels that the sheet does not hold. */
  awarded: number;
  portrait?: Blob;
}

export interface OtherTable {
  title: string;
  rules: HouseRules;
  characters: Played[];
}

export async function readTable({ session, seat, token }: KnownSeat): Promise<OtherTable> {
  const api = server.session<SessionView<EncounterView<Seen & { awarded?: number }>>>(
    session,
    token,
  );
  const { table, game } = (await api.view()).view;

  // A fight that was only tried has nobody of the player's own in it.
  const everybody = table.trial && !table.worthKeeping ? [] : Object.values(game.characters);
  const characters = everybody.flatMap(({ id, owner, summoned, sheet, awarded = 0 }) =>
    owner === seat && sheet && !summoned ? [withPortrait(api, { id, sheet, awarded })] : [],
  );
  return { title: table.name, rules: game.rules, characters: await Promise.all(characters) };
}

async function withPortrait(api: SessionApi, played: Played): Promise<Played> {
  const { portrait } = played.sheet;
  if (!portrait) return played;
  try {
    return { ...played, portrait: await api.picture(portrait) };
  } catch (error) {
    // It has been taken out there.
    if (isGone(error)) return played;
    throw error;
  }
}

/** Whether it was deleted, or the seat that asked for it was. Asking again will not help. */
export function isGone(error: unknown): boolean {
  return error instanceof ApiError && [401, 403, 404, 410].includes(error.status);
}

/** "Short Vitality: on there, off here" */
export function differences(
  switches: Record<string, Switch>,
  there: HouseRules,
  here: HouseRules,
): string[] {
  return Object.entries(switches).flatMap(([key, rule]) => {
    const [theirs, ours] = [there, here].map((rules) => settingOf(rule, rules[key] ?? ''));
    return theirs === ours ? [] : `${rule.label}: ${theirs} there, ${ours} here`;
  });
}

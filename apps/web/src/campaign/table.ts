import type { Command, GameTypes } from '@roundkeeper/rules';
import type { Loot } from '@roundkeeper/rules/campaign';
import type { EncounterView, Seen } from '@roundkeeper/rules/encounter';
import { useTable } from '../table/context.ts';
import type { Table } from '../table/table.svelte.ts';

type Member = Seen & { awarded?: number };

/** What the games that have campaigns share. */
interface CampaignTypes extends GameTypes {
  view: EncounterView<Member> & Loot & { challenge?: { task: string } | null };
  command: Command & Record<string, unknown>;
}

export function useCampaign(): Table<CampaignTypes> {
  return useTable<CampaignTypes>();
}

/** Those who can be rewarded, with the viewer's own first. */
export function partyAt({ view, viewer }: Table<CampaignTypes>): Member[] {
  const isOwn = ({ owner }: Member) => Number(owner !== null && owner === viewer.seat);
  return Object.values(view.characters)
    .filter(({ foe, summoned, hidden }) => !foe && !summoned && !hidden)
    .sort((a, b) => isOwn(b) - isOwn(a));
}

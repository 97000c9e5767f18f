import type { Id } from '@roundkeeper/protocol';
import type { AwardEvent, Loot, LootEvent } from './schemas.ts';

/** Enough for the scenes of a long campaign, and little to carry in each snapshot. */
const REWARDS_REMEMBERED = 500;

export function isLootEvent(event: { type: string }): event is LootEvent {
  return event.type === 'reward.given' || event.type.startsWith('loot.');
}

export function evolveLoot(draft: Loot, event: LootEvent): void {
  draft.loot ??= {};
  const { loot } = draft;
  const holder = ('to' in event && event.to?.id) || null;

  for (const { from, into, ...goods } of event.goods) {
    const source = loot[from ?? ''];
    if (source && source.count > goods.count) source.count -= goods.count;
    else if (source) delete loot[source.id];

    const target = loot[into ?? ''];
    if (target) target.count += goods.count;
    else if (into) loot[into] = { id: into, holder, ...goods };
  }
  if (event.type === 'reward.given' && event.once) {
    draft.given = [...(draft.given ?? []), event.once].slice(-REWARDS_REMEMBERED);
  }
}

export function evolveAward(
  { characters }: { characters: Record<Id, { awarded?: number }> },
  event: AwardEvent,
): void {
  const change = (id: Id, by: number) => {
    const earner = characters[id];
    if (earner) earner.awarded = (earner.awarded ?? 0) + by;
  };
  if (event.type !== 'level.reached') for (const { id } of event.who) change(id, event.amount);
  else if (event.spent) change(event.character.id, -event.spent);
}

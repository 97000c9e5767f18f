import { figure, type Command, type Move, type SeenFighter } from '@roundkeeper/rules/games/aym';
import { listed } from '@roundkeeper/rules/encounter';

/** Undefined for somebody hurt whose HP the view gives only as a band. */
function missingHp({ health, maxHealth, band }: SeenFighter): number | undefined {
  if (health !== undefined && maxHealth !== undefined) return maxHealth - health;
  return band === 'unhurt' ? 0 : undefined;
}

/** What a cure would do for whichever of these needs it most: "heals 4 of 10". */
export function describeCure({ amount }: Move, patients: SeenFighter[]): string {
  const needs = patients.map(missingHp);
  const most = Math.max(0, ...needs.map((need) => need ?? 0));
  if (most >= amount) return `heals ${figure(amount)}`;
  if (needs.includes(undefined)) return `heals up to ${figure(amount)}`;
  return most === 0 ? 'unhurt: heals nothing' : `heals only ${figure(most)} of ${figure(amount)}`;
}

export interface Waste {
  title: string;
  warning: string;
  command: Command;
}

/** The cure that waits for its user's word. `WasteConfirm.svelte` asks for it. */
export const waste = $state<{ asked?: Waste }>({});

/** What to ask before a cure that would do nothing for anybody. */
export function wasteOf(move: Move, patients: SeenFighter[], command: Command): Waste | undefined {
  const onlyHeals = !move.hostile && move.amount > 0 && !move.condition;
  if (!onlyHeals || patients.some((patient) => missingHp(patient) !== 0)) return undefined;

  const who = `${listed(patients.map(({ name }) => name))} ${patients.length > 1 ? 'are' : 'is'}`;
  const cost = move.source === 'item' ? 'be used up' : 'take the action';
  const warning = `${who} unhurt. It would heal nothing, and ${cost} all the same.`;
  return { title: `Waste ${move.name}?`, warning, command };
}

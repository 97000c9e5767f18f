import type { Id } from '@roundkeeper/protocol';
import type { HouseRules } from '../game/house-rules.ts';
import type { Staged } from '../game/scene.ts';
import type { BaseSheet, Combatant, Fight, Prompt } from './state.ts';

export type Band = 'unhurt' | 'hurt' | 'bloodied' | 'critical' | 'down';

/** How much of a combatant an audience may see: all, all but its pools, or no numbers at all. */
export type Disclosure = 'full' | 'banded' | 'veiled';

/** A combatant in a view. A game adds its own fields to these. */
export interface Seen<Sheet extends BaseSheet = BaseSheet> extends Omit<
  Combatant,
  'sheet' | 'lost' | 'rank' | 'past' | 'phasesOpen' | 'calledBy'
> {
  /** These three come with full disclosure. Without it there is a band. */
  sheet?: Sheet;
  health?: number;
  maxHealth?: number;
  band?: Band;
  initiative?: number;
  boss?: true;
  /** The phase that it is in, once that is not the first, and what it said as that began. */
  phase?: { number: number; line?: string };
  /** Who has to agree to its sheet before it can fight. */
  approver: Approver;
}

export type SeenFight = Omit<Fight, 'earlier' | 'ending'>;

export type Approver = 'nobody' | 'gm' | 'opponents';

export interface EncounterView<S extends Seen = Seen, Rules = HouseRules> extends Staged {
  rules: Rules;
  characters: Record<Id, S>;
  fight: SeenFight | null;
  prompts: Prompt[];
  turnSeconds: number | null;
}

export function bandOf(health: number, maxHealth: number, down = false): Band {
  if (down) return 'down';
  if (health >= maxHealth) return 'unhurt';
  if (health * 2 > maxHealth) return 'hurt';
  return health * 4 > maxHealth ? 'bloodied' : 'critical';
}

const SHARE_OF_BAND: Record<Band, number> = {
  unhurt: 1,
  hurt: 0.75,
  bloodied: 0.4,
  critical: 0.15,
  down: 0,
};

/** The share of its health that a combatant has left, as nearly as this view can tell. */
export function healthShare({
  health,
  maxHealth,
  band,
}: Pick<Seen, 'health' | 'maxHealth' | 'band'>): number {
  if (health !== undefined && maxHealth) return health / maxHealth;
  return SHARE_OF_BAND[band ?? 'down'];
}

import type { Id } from '@roundkeeper/protocol';
import type { Sight } from '../game/game.ts';
import { shared } from '../game/shared.ts';
import { keepsNumbers } from './health.ts';
import type { EncounterTypes, Hooks, SeenOf, SheetOf } from './hooks.ts';
import { bandOf, type Disclosure, type EncounterView, type Seen, type SeenFight } from './seen.ts';
import type { Combatant, EncounterState, Fight } from './state.ts';

export type StateOf<T extends EncounterTypes> = EncounterState<T['combatant'], T['state']['rules']>;
export type ViewOf<T extends EncounterTypes> = EncounterView<SeenOf<T>, T['state']['rules']>;

function disclosureOf(combatant: Combatant, sight: Sight): Disclosure {
  if (sight === 'gm' || !keepsNumbers(combatant)) return 'full';
  return combatant.veiled ? 'veiled' : 'banded';
}

const seeFight = shared(
  ({ id, round, order, active, shifts, scale, outcome }: Fight): SeenFight => ({
    id,
    round,
    order,
    active,
    shifts,
    scale,
    outcome,
  }),
);

/** Builds a game's views. Each combatant is rebuilt only when it or the house rules change. */
export function viewer<T extends EncounterTypes>(
  hooks: Hooks<T>,
): (state: StateOf<T>, sight: Sight) => ViewOf<T> {
  type Rules = T['state']['rules'];

  function see(combatant: T['combatant'], disclosure: Disclosure, rules: Rules): SeenOf<T> {
    const maxHealth = hooks.maxHealth(combatant, rules);
    const health = Math.max(maxHealth - combatant.lost, 0);
    const isFull = disclosure === 'full';
    const seen: Seen<SheetOf<T>> = {
      id: combatant.id,
      name: combatant.name,
      owner: combatant.owner,
      moves: combatant.moves,
      portrait: combatant.portrait,
      automatic: combatant.automatic,
      side: combatant.side,
      foe: combatant.foe,
      summoned: combatant.summoned,
      hidden: combatant.hidden,
      veiled: combatant.veiled,
      banded: combatant.banded,
      benched: combatant.benched,
      down: combatant.down,
      conditions: combatant.conditions,
      approver: combatant.owner === null ? 'nobody' : hooks.approver(combatant.sheet, rules),
      approved: combatant.approved,
      acceptedBy: combatant.acceptedBy,
      sheet: isFull ? combatant.sheet : undefined,
      health: isFull ? health : undefined,
      maxHealth: isFull ? maxHealth : undefined,
      band: isFull ? undefined : bandOf(health, maxHealth, combatant.down),
      initiative: disclosure === 'veiled' ? undefined : combatant.rank?.[0],
    };
    return Object.assign(seen, hooks.show(combatant, disclosure, rules));
  }

  const under = shared((rules: Rules) => {
    const lens = (disclosure: Disclosure) =>
      shared((combatant: T['combatant']) => see(combatant, disclosure, rules));
    const lenses = { full: lens('full'), banded: lens('banded'), veiled: lens('veiled') };

    const seeAll = (sight: Sight) =>
      shared((characters: Record<Id, T['combatant']>) => {
        const seen: Record<Id, SeenOf<T>> = {};
        for (const combatant of Object.values(characters)) {
          if (combatant.hidden && sight !== 'gm') continue;
          seen[combatant.id] = lenses[disclosureOf(combatant, sight)](combatant);
        }
        return seen;
      });
    return { gm: seeAll('gm'), public: seeAll('public') };
  });

  return ({ rules, characters, fight, prompts, turnSeconds }, sight) => ({
    rules,
    characters: under(rules)[sight](characters),
    fight: fight && seeFight(fight),
    prompts,
    turnSeconds,
  });
}

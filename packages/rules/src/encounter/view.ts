import type { Id } from '@roundkeeper/protocol';
import type { Earlier, Sight } from '../game/game.ts';
import { memoize } from '../game/memoize.ts';
import { withoutPhases } from './boss.ts';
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

function seeFight(fight: Fight): SeenFight {
  const { id, title, picture, round, order, active, shifts, scale, outcome } = fight;
  return { id, title, picture, round, order, active, shifts, scale, outcome };
}

function seePhase({ past = [] }: Combatant): Seen['phase'] {
  const latest = past.at(-1);
  return latest && { number: past.length + 1, line: latest.line };
}

/** Builds a game's views. Each combatant is rebuilt only when it or the house rules change. */
export function viewer<T extends EncounterTypes>(
  hooks: Hooks<T>,
): (state: StateOf<T>, sight: Sight, earlier?: Earlier<StateOf<T>, ViewOf<T>>) => ViewOf<T> {
  type Rules = T['state']['rules'];

  const formOf = memoize((sheet: SheetOf<T>) => withoutPhases(sheet));

  function see(whole: T['combatant'], sight: Sight, rules: Rules): SeenOf<T> {
    const keepsPhases = whole.sheet.phases && sight !== 'gm' && !whole.phasesOpen;
    const combatant = keepsPhases ? { ...whole, sheet: formOf(whole.sheet) } : whole;
    const disclosure = disclosureOf(combatant, sight);
    const maxHealth = hooks.maxHealth(combatant, rules);
    const health = Math.max(maxHealth - combatant.lost, 0);
    const isFull = disclosure === 'full';
    const seen: Seen<SheetOf<T>> = {
      id: combatant.id,
      name: combatant.name,
      owner: combatant.owner,
      portrait: combatant.portrait,
      automatic: combatant.automatic,
      side: combatant.side,
      foe: combatant.foe,
      summoned: combatant.summoned,
      hidden: combatant.hidden,
      veiled: combatant.veiled,
      banded: combatant.banded,
      benched: combatant.benched,
      watching: combatant.watching,
      down: combatant.down,
      boss: (combatant.foe && combatant.sheet.boss) || undefined,
      phase: seePhase(combatant),
      conditions: combatant.conditions,
      // It can follow from the sheet, so it is as secret as the sheet is.
      approver: isFull ? hooks.approver(combatant.sheet, rules) : 'nobody',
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

  function seeAll(
    { characters, rules }: StateOf<T>,
    sight: Sight,
    earlier: Earlier<StateOf<T>, ViewOf<T>> | undefined,
  ): Record<Id, SeenOf<T>> {
    if (earlier?.state.characters === characters) return earlier.view.characters;

    const seen: Record<Id, SeenOf<T>> = {};
    for (const id in characters) {
      const combatant = characters[id];
      const kept = earlier?.state.characters[id] === combatant && earlier?.view.characters[id];
      if (kept) seen[id] = kept;
      else if (combatant && (sight === 'gm' || !combatant.hidden)) {
        seen[id] = see(combatant, sight, rules);
      }
    }
    return seen;
  }

  return (state, sight, earlier) => ({
    rules: state.rules,
    characters: seeAll(state, sight, earlier?.state.rules === state.rules ? earlier : undefined),
    fight: state.fight && seeFight(state.fight),
    prompts: state.prompts,
    turnSeconds: state.turnSeconds,
    scene: state.scene,
    scenesShown: state.scenesShown,
  });
}

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- its type is its list of members */
import type { Id } from '@roundkeeper/protocol';
import type { Viewer } from '../game/character.ts';
import type { Wait } from '../game/game.ts';
import { actions, lapse } from './actions.ts';
import type { EncounterCommand } from './commands.ts';
import { decide, interrupts } from './decide.ts';
import { evolve } from './evolve.ts';
import { woundOf } from './health.ts';
import type { EncounterTypes, FightPlay, Hooks } from './hooks.ts';
import { narrate } from './narrate.ts';
import { followRules } from './house-rules.ts';
import { keepPlace } from './order.ts';
import { takeBackPhases, upsetsPhases } from './phases.ts';
import { moveOn } from './prompts.ts';
import { enlist, fresh, WATCHING, type Recruit } from './roster.ts';
import { ruling } from './rulings.ts';
import { admit } from './sheets.ts';
import { underWay } from './sides.ts';
import { clearField, fightCommand } from './staging.ts';
import { deferTurn, endTurn, heldUp, retakeTurn, settle, takeTurn } from './turns.ts';
import { viewer, type StateOf, type ViewOf } from './view.ts';
import { awaited, waits } from './waits.ts';

/** Fighting in turns, for one game: its share of the `Game` contract, and what its moves call. */
export function createEncounter<T extends EncounterTypes>(hooks: Hooks<T>) {
  type Rules = T['state']['rules'];
  type View = T['view'] & ViewOf<T>;

  return {
    initial: (rules: Rules): StateOf<T> => ({
      rules,
      characters: {},
      fight: null,
      prompts: [],
      turnSeconds: null,
    }),
    ruling: (view: View, command: EncounterCommand, who: Viewer) =>
      ruling(hooks, view, command, who),
    decide: (play: FightPlay, command: EncounterCommand) => decide(play, hooks, command),
    followRules: (play: FightPlay, before: Rules) => followRules(play, hooks, before),
    evolve,
    view: viewer(hooks),
    narrate,
    actions: (view: View, who: Viewer) => actions(hooks, view, who),
    waits,
    awaited,
    lapse: (view: View, wait: Wait) => lapse(hooks, view, wait),
    underWay,
    heldUp,
    interrupts,
    staging: { makeWay: (play: FightPlay) => clearField(play, hooks), fightCommand },
    keep(draft: StateOf<T>, combatant: T['combatant']): void {
      if (combatant.summoned) return;
      const { id, name, owner, side, sheet, approved, benched, watching, rank } = combatant;
      const recruit: Recruit = { owner, side, sheet };
      if (approved) recruit.approved = approved;
      if (benched && underWay(draft)) recruit.benched = benched;
      if (hooks.isClosed?.(draft) || (watching && underWay(draft)))
        Object.assign(recruit, WATCHING);

      const kept = hooks.enlist(fresh(id, name, recruit), sheet, draft.rules);
      draft.characters[id] = kept;
      keepPlace(draft, kept, hooks.initiative(kept, draft.rules), rank);
    },

    takeTurn: (play: FightPlay, by: Id) => takeTurn(play, hooks, by),
    endTurn: (play: FightPlay) => endTurn(play, hooks),
    moveOn: (play: FightPlay) => moveOn(play, hooks),
    admit: (play: FightPlay, id: Id) => admit(play, hooks, id),
    settle: (play: FightPlay) => settle(play, hooks),
    retakeTurn: (play: FightPlay, by: Id) => retakeTurn(play, hooks, by),
    upsetsPhases: (state: StateOf<T>, blow: string) => upsetsPhases(hooks, state, blow),
    takeBackPhases: (play: FightPlay, blow: string) => takeBackPhases(play, hooks, blow),
    deferTurn: (play: FightPlay, score: number) => deferTurn(play, hooks, score),
    enlist: (play: FightPlay, recruits: (Recruit & Pick<T['combatant'], 'sheet'>)[]) =>
      enlist(play, hooks, recruits),
    wound: (combatant: T['combatant'], lost: number, rules: Rules) =>
      woundOf(hooks, combatant, lost, rules),
  };
}

import type { Id } from '@roundkeeper/protocol';
import { evolveAward, evolveLoot, isLootEvent } from '../../campaign/evolve.ts';
import { isEncounterEvent } from '../../encounter/events.ts';
import {
  applyWounds,
  draftFor as draftForEncounter,
  draftOf,
  evolve as evolveEncounter,
  returnToFirstPhase,
} from '../../encounter/evolve.ts';
import { evolveClub, followEdit } from './club/evolve.ts';
import { isClubEvent } from './club/events.ts';
import type { Event, EventOf } from './events.ts';
import type { Fighter, State } from './state.ts';

export function draftFor(state: State, event: Event): State | undefined {
  switch (event.type) {
    case 'allowance.used':
      return draftOf(state, [{ id: event.by }]);
    case 'position.changed':
      return draftOf(state, [event.by]);
    case 'attack.declared':
    case 'stance.chosen':
    case 'skill.stood':
      return draftOf(state, []);
    case 'attack.resolved':
      return draftOf(state, woundsOf([...event.blows, event.drain]));
    default:
      return isEncounterEvent(event) ? draftForEncounter(state, event) : undefined;
  }
}

export function evolve(draft: State, event: Event): void {
  const change = (id: Id, edit: (fighter: Fighter) => unknown) => {
    const fighter = draft.characters[id];
    if (fighter) edit(fighter);
  };

  switch (event.type) {
    case 'allowance.used':
      return change(event.by, (mover) => (mover.turn = { round: event.round, used: event.used }));
    case 'ability.spent':
      return change(event.by, ({ spent }) => spent.abilities.push(event.ability));
    case 'item.spent':
      return change(event.by, (user) => spendItem(user, event));
    case 'position.changed':
      return change(event.by.id, (mover) => (event.far ? (mover.far = true) : delete mover.far));

    case 'attack.declared':
      draft.pending = event.attack;
      return;
    case 'stance.chosen':
      return chooseStance(draft, event);
    case 'stance.pinned':
      return change(event.character, (fighter) => (fighter.habit = event.habit));
    case 'attack.resolved':
      draft.pending = null;
      draft.skillUse = event.refusable ?? null;
      return applyWounds(draft, woundsOf([...event.blows, event.drain]));
    case 'effect.applied':
      return applyWounds(draft, event.wounds);
    case 'skill.judged':
      change(event.character.id, (user) => judgeSkill(user, event));
      if (event.undone.length > 0) draft.skillUse = null;
      return applyWounds(draft, woundsOf(event.undone));
    case 'skill.stood':
      draft.skillUse = null;
      return;

    case 'check.set':
      draft.challenge = event.challenge;
      return;
    case 'check.rolled':
      return change(event.by.id, (roller) => keepCheck(roller, event));
    case 'check.judged':
      return change(event.character.id, (roller) => delete roller.check);
    case 'points.awarded':
    case 'level.reached':
      return evolveAward(draft, event);
    case 'ability.attempted':
      return;

    case 'battle.reset':
      for (const fighter of Object.values(draft.characters)) reset(fighter, event);
      return;
    case 'score.changed':
      draft.score = event.score;
      return;
    case 'side.renamed':
      return renameSide(draft, event);
    case 'sheet.edited':
      if (!event.secret) followEdit(draft, event.character, event.name);
      return evolveEncounter(draft, event);
    default:
      if (isClubEvent(event)) return evolveClub(draft, event);
      return isLootEvent(event) ? evolveLoot(draft, event) : evolveEncounter(draft, event);
  }
}

function woundsOf<Wound>(results: ({ wound: Wound } | undefined)[]): Wound[] {
  return results.flatMap((result) => (result ? [result.wound] : []));
}

function spendItem({ sheet, spent }: Fighter, { item, lasting }: EventOf<'item.spent'>): void {
  const carried = sheet.inventory.find(({ name }) => name === item);
  if (!lasting) spent.items.push(item);
  else if (carried) carried.count -= 1;
}

function chooseStance(draft: State, { character, stance }: EventOf<'stance.chosen'>): void {
  if (!draft.pending) return;
  // Replaced whole, since in a replay the pending attack is the very object in its event.
  const targets = draft.pending.targets.map((target) =>
    target.id === character ? { id: character, stance } : target,
  );
  draft.pending = { ...draft.pending, targets };
}

function judgeSkill(user: Fighter, { skill, suits }: EventOf<'skill.judged'>): void {
  user.refused = suits ? user.refused.filter((name) => name !== skill) : [...user.refused, skill];
}

function keepCheck(roller: Fighter, { skill, pool, ranks, passed }: EventOf<'check.rolled'>): void {
  if (pool.secret) return;
  if (passed === undefined) roller.check = { skill, total: pool.score + ranks };
  else delete roller.check;
}

function renameSide({ characters, fight }: State, { from, to }: EventOf<'side.renamed'>): void {
  for (const fighter of Object.values(characters)) if (fighter.side === from) fighter.side = to;
  if (fight?.outcome?.winner === from) fight.outcome = { winner: to };
}

function reset(fighter: Fighter, { afresh }: EventOf<'battle.reset'>): void {
  delete fighter.turn;
  delete fighter.far;
  fighter.spent = { abilities: [], items: [] };
  fighter.refused = [];
  if (!afresh) return;

  returnToFirstPhase(fighter);
  fighter.lost = 0;
  fighter.conditions = [];
  delete fighter.down;
}

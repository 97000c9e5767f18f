import type { Id } from '@roundkeeper/protocol';
import { evolveAward, evolveLoot, isLootEvent } from '../../campaign/evolve.ts';
import { isEncounterEvent, type EncounterEvent } from '../../encounter/events.ts';
import {
  applyWounds,
  draftFor as draftForEncounter,
  draftOf,
  evolve as evolveEncounter,
} from '../../encounter/evolve.ts';
import { isAttack } from './results.ts';
import type { Changes, Event, EventOf } from './schemas/events.ts';
import type { Fighter, State } from './schemas/state.ts';

type Own = Exclude<Event, EncounterEvent>;

export function draftFor(state: State, event: Event): State | undefined {
  if (isEncounterEvent(event)) return draftForEncounter(state, event);
  if (event.type === 'result.rolled') return draftOf(state, changedBy(event));
  if (event.type !== 'result.amended') return;

  const spenders = event.spends.map(({ by }) => ({ id: by }));
  return draftOf(state, [...spenders, ...changedBy(event)]);
}

function changedBy({ paid, wounds = [], ended = [], gained = [] }: Changes): { id: Id }[] {
  const changed = [...wounds, ...ended, ...gained];
  return paid ? [paid, ...changed] : changed;
}

export function evolve(draft: State, event: Event): void {
  if (isEncounterEvent(event)) return evolveEncounter(draft, event);
  if (isLootEvent(event)) return evolveLoot(draft, event);

  switch (event.type) {
    case 'result.amended':
      markSpent(draft, event);
      return record(draft, event);
    case 'result.rolled':
    case 'result.overruled':
    case 'result.geared':
    case 'result.landed':
      return record(draft, event);
    case 'result.stood':
      delete draft.last;
      return;
    case 'creature.summoned': {
      const { last, characters } = draft;
      const creature = characters[event.id ?? ''];
      if (creature && event.by) creature.summoner = event.by;
      if (!last || isAttack(last) || !last.summon) return;
      draft.last = { ...last, summon: { ...last.summon, id: event.id } };
      return;
    }
    case 'classes.refreshed':
      for (const fighter of Object.values(draft.characters)) {
        if (fighter.spent.length > 0) fighter.spent = [];
        delete fighter.wasDeclared;
      }
      return beginScene(draft);
    case 'scene.began':
      return beginScene(draft);
    case 'rest.taken':
      for (const fighter of fighters(draft, event.rested)) fighter.manaSpent = 0;
      apply(draft, event);
      return beginScene(draft);
    case 'check.set':
      draft.challenge = event.challenge ?? undefined;
      return;
    case 'levels.awarded':
    case 'level.reached':
      return evolveAward(draft, event);
    case 'seed.rolled':
      return;
    default:
      for (const fighter of fighters(draft, [event.id])) evolveFighter(draft, fighter, event);
  }
}

function evolveFighter(draft: State, fighter: Fighter, event: Extract<Own, { id: Id }>): void {
  switch (event.type) {
    case 'vitality.healed':
    case 'stat.boosted':
      delete draft.last;
      return apply(draft, event);
    case 'turn.deferred':
      delete draft.last;
      return;
    case 'dead.raised':
      if (!event.secret) delete draft.last;
      return apply(draft, event);
    case 'fallen.woken':
      return apply(draft, event);
    case 'result.held':
      if (draft.last)
        draft.last = { ...draft.last, heldBy: [...(draft.last.heldBy ?? []), event.id] };
      return;
    case 'check.answered': {
      // Replaced whole, since in a replay the call is the very object in its event.
      const call = draft.challenge;
      if (call) draft.challenge = { ...call, answered: [...call.answered, event.id] };
      return;
    }
    case 'action.declared':
      fighter.declared = event.kind;
      if (event.was) fighter.wasDeclared = event.was;
      return;
    case 'order.stood':
      fighter.standingOrder = event.order;
      return;
    case 'move.priced':
      fighter.sheet.moves.push(event.move);
      return;
    case 'mana.changed':
      fighter.manaSpent = event.spent;
      return;
    case 'sasuga.awarded':
      fighter.sasuga += 1;
      fighter.sasugaAwarded += 1;
      return;
    case 'sasuga.spent':
      fighter.sasuga -= 1;
      if (event.foiled) delete draft.coup;
      else if (event.coup) draft.coup = event.coup;
      return apply(draft, event);
  }
}

function fighters({ characters }: State, ids: Id[]): Fighter[] {
  return ids.flatMap((id) => characters[id] ?? []);
}

/** The event's own result goes into the state, so it is only ever replaced there, never changed. */
function record(draft: State, event: Changes & Pick<EventOf<'result.rolled'>, 'result'>): void {
  draft.last = event.result;
  apply(draft, event);
}

function apply(draft: State, { paid, wounds, ended, gained }: Changes): void {
  const payer = paid && draft.characters[paid.id];
  if (payer) payer.manaSpent += paid.mana;
  if (wounds) applyWounds(draft, wounds);

  for (const { id, name } of ended ?? []) dropCondition(draft.characters[id], name);
  for (const { id, condition } of gained ?? []) {
    dropCondition(draft.characters[id], condition.name);
    draft.characters[id]?.conditions.push(condition);
  }
}

function dropCondition(fighter: Fighter | undefined, dropped: string): void {
  if (fighter) fighter.conditions = fighter.conditions.filter(({ name }) => name !== dropped);
}

function markSpent(draft: State, { spends, inScene }: EventOf<'result.amended'>): void {
  const list = inScene ? 'spentInScene' : 'spent';
  for (const spend of spends) {
    const spender = draft.characters[spend.by];
    if (spender) spender[list] = [...spender[list], spend.class];
  }
}

function beginScene(draft: State): void {
  delete draft.last;
  delete draft.coup;
  delete draft.challenge;
  for (const fighter of Object.values(draft.characters)) {
    if (fighter.spentInScene.length > 0) fighter.spentInScene = [];
  }
}

import type { Id } from '@roundkeeper/protocol';
import type { EncounterEvent, EventOf } from './events.ts';
import type { EncounterState, Fight } from './state.ts';

type RoundOrder = Pick<Fight, 'round' | 'order' | 'scale'>;

/** Records the events that move a fight along, and keeps what it would take to step back a turn. */
export function evolveFight(draft: EncounterState, event: EncounterEvent): void {
  if (event.type === 'fight.began') {
    const { type, prepared, ...begun } = event;
    draft.fight = { ...begun, round: 0, order: [], active: null, shifts: 0 };
    if (draft.scene && prepared) draft.scene.fought = true;
  }
  const { fight } = draft;
  if (!fight) return;

  switch (event.type) {
    case 'turn.ended':
      if (fight.active !== null) fight.earlier = { active: fight.active };
      if (fight.ending) delete fight.ending;
      fight.active = event.next;
      return;
    case 'turn.held':
      fight.ending = true;
      return;
    case 'round.began':
      return beginRound(fight, event);
    case 'initiative.ranked':
      return setRanks(draft, fight, event);
    case 'conditions.expired':
      if (fight.earlier)
        fight.earlier.expired = [...(fight.earlier.expired ?? []), ...event.expired];
      return;
    case 'order.changed':
      // A newcomer leaves the last turn open to amendment. A change of who acts does not.
      if (event.active !== fight.active) {
        delete fight.earlier;
        fight.shifts += 1;
      }
      fight.order = event.order;
      fight.active = event.active;
      return;
    case 'turn.restored':
      return restoreTurn(draft, fight);
    case 'fight.decided':
      fight.outcome = { winner: event.winner };
      fight.active = null;
      return;
    case 'fight.ended':
      draft.fight = null;
      for (const combatant of Object.values(draft.characters)) {
        delete combatant.rank;
        if (combatant.watching) delete combatant.benched;
        delete combatant.watching;
      }
  }
}

function beginRound(fight: Fight, { round, order, active, scale }: EventOf<'round.began'>): void {
  if (fight.earlier) {
    const ended: RoundOrder = { round: fight.round, order: fight.order };
    if (fight.scale !== undefined) ended.scale = fight.scale;
    fight.earlier = { ...fight.earlier, round: ended };
  }
  fight.round = round;
  fight.order = order;
  fight.active = active;
  if (scale !== undefined) fight.scale = scale;
}

function setRanks(draft: EncounterState, fight: Fight, event: EventOf<'initiative.ranked'>): void {
  let scores: Record<Id, number> | undefined;

  for (const { id, rank } of event.ranks) {
    const combatant = draft.characters[id];
    if (!combatant) continue;

    const score = combatant.rank?.[0];
    if (fight.earlier && fight.active === null && score !== undefined) {
      (scores ??= { ...fight.earlier.scores })[id] = score;
    }
    combatant.rank = rank;
  }
  if (fight.earlier && scores) fight.earlier = { ...fight.earlier, scores };
}

function restoreTurn({ characters }: EncounterState, fight: Fight): void {
  if (!fight.earlier) return;
  const { active, round, scores = {}, expired = [] } = fight.earlier;

  Object.assign(fight, round);
  fight.active = active;
  fight.shifts += 1;
  delete fight.outcome;
  delete fight.earlier;

  for (const [id, score] of Object.entries(scores)) {
    const combatant = characters[id];
    if (combatant?.rank) combatant.rank = [score, ...combatant.rank.slice(1)];
  }
  for (const { character, condition } of expired) {
    const conditions = characters[character]?.conditions;
    if (conditions?.every(({ name }) => name !== condition.name)) conditions.push(condition);
  }
}

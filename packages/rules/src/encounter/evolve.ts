import type { Id } from '@roundkeeper/protocol';
import type { EncounterEvent, EventOf } from './events.ts';
import { evolveFight } from './evolve-fight.ts';
import type { Combatant, EncounterState, Wound } from './state.ts';

/** Records wounds in a draft. A game calls this for those that its own events carry. */
export function applyWounds(draft: EncounterState, wounds: Wound[]): void {
  for (const { id, lost, down } of wounds) {
    const combatant = draft.characters[id];
    if (!combatant) continue;
    combatant.lost = lost;
    if (down) combatant.down = down;
    else if (combatant.down) delete combatant.down;
  }
}

/** A draft in which the state's own fields can be set, and those of these combatants. */
export function draftOf<State extends EncounterState>(state: State, changing: { id: Id }[]): State {
  if (changing.length === 0) return { ...state };

  const characters = { ...state.characters };
  for (const { id } of changing) {
    const combatant = characters[id];
    if (combatant) characters[id] = { ...combatant };
  }
  return { ...state, characters };
}

/** See `Game.draftFor`. */
export function draftFor<State extends EncounterState>(
  state: State,
  event: EncounterEvent,
): State | undefined {
  switch (event.type) {
    case 'turn.ended':
    case 'turn.held':
    case 'round.began':
    case 'order.changed':
    case 'fight.decided':
      return withFightCopied({ ...state });
    case 'initiative.ranked':
      return withFightCopied(draftOf(state, event.ranks));
    case 'health.changed':
      return draftOf(state, event.wounds);
    case 'prompt.opened':
    case 'prompt.closed':
      return { ...state };
  }
}

function withFightCopied<State extends EncounterState>(draft: State): State {
  draft.fight &&= { ...draft.fight };
  return draft;
}

export function evolve(draft: EncounterState, event: EncounterEvent): void {
  switch (event.type) {
    case 'combatants.joined':
      for (const joined of event.combatants) draft.characters[joined.id] = joined;
      return;
    case 'combatants.changed':
      for (const combatant of subjects(draft, event)) {
        Object.assign(combatant, event.to);
        if (event.to.benched !== undefined) delete combatant.watching;
      }
      return;
    case 'combatants.revealed':
    case 'combatants.renamed':
      for (const { id, name } of event.who) {
        const combatant = draft.characters[id];
        if (!combatant) continue;
        combatant.name = name;
        if (event.type === 'combatants.revealed') delete combatant.hidden;
      }
      return;
    case 'combatants.left':
      for (const { id } of event.who) delete draft.characters[id];
      return;
    case 'sheet.edited':
      return replaceSheet(draft.characters[event.character], event);
    case 'phase.began':
    case 'phase.undone':
      return changePhase(draft.characters[event.character], event);
    case 'sheet.approved':
      for (const combatant of subjects(draft, event)) combatant.approved = true;
      return;
    case 'sheet.accepted':
      for (const combatant of subjects(draft, event)) {
        combatant.acceptedBy = [...(combatant.acceptedBy ?? []), event.seat];
      }
      return;
    case 'health.changed':
    case 'health.rescaled':
      return applyWounds(draft, event.wounds);
    case 'condition.added':
      for (const combatant of subjects(draft, event)) {
        dropCondition(combatant, event.condition.name);
        combatant.conditions.push(event.condition);
      }
      return;
    case 'condition.removed':
      for (const combatant of subjects(draft, event)) dropCondition(combatant, event.name);
      return;
    case 'conditions.expired':
      for (const { character, condition } of event.expired) {
        dropCondition(draft.characters[character], condition.name);
      }
      break;
    case 'fight.began':
      for (const combatant of Object.values(draft.characters)) startCounting(combatant);
      break;

    case 'prompt.opened':
      draft.prompts = [...draft.prompts, event.prompt];
      return;
    case 'prompt.closed':
      draft.prompts = draft.prompts.filter(({ id }) => id !== event.prompt);
      return;
    case 'turn.limited':
      draft.turnSeconds = event.seconds;
      return;
  }
  evolveFight(draft, event);
}

function subjects(draft: EncounterState, { who }: { who: { id: Id }[] }): Combatant[] {
  return who.flatMap(({ id }) => draft.characters[id] ?? []);
}

function setSheet(combatant: Combatant, { name, sheet }: Pick<Combatant, 'name' | 'sheet'>): void {
  combatant.name = name;
  combatant.sheet = sheet;
  if (sheet.portrait) combatant.portrait = sheet.portrait;
  else delete combatant.portrait;
}

function changePhase(
  boss: Combatant | undefined,
  event: EventOf<'phase.began' | 'phase.undone'>,
): void {
  if (!boss) return;
  const { name, sheet, past = [] } = boss;
  if (event.type === 'phase.began') {
    const { at, line, blow } = event;
    boss.past = [...past, { at, ...(line && { line }), ...(blow && { blow }), name, sheet }];
  } else if (past.length > 1) boss.past = past.slice(0, -1);
  else delete boss.past;
  setSheet(boss, event);
}

/** For a game in which everybody starts a fight afresh. */
export function returnToFirstPhase(boss: Combatant): void {
  const [first] = boss.past ?? [];
  if (!first) return;
  setSheet(boss, first);
  delete boss.past;
}

function replaceSheet(combatant: Combatant | undefined, event: EventOf<'sheet.edited'>): void {
  if (!combatant) return;
  setSheet(combatant, event);

  if (combatant.owner === null) return;
  delete combatant.approved;
  delete combatant.acceptedBy;
}

function startCounting(combatant: Combatant): void {
  if (!combatant.conditions.some(({ nextFight }) => nextFight)) return;
  combatant.conditions = combatant.conditions.map(({ nextFight, ...condition }) => condition);
}

function dropCondition(combatant: Combatant | undefined, dropped: string): void {
  if (combatant) combatant.conditions = combatant.conditions.filter(({ name }) => name !== dropped);
}

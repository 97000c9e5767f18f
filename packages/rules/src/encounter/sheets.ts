import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { controls } from '../game/character.ts';
import { applyEdit, isSame } from '../game/edit.ts';
import { withoutPhases } from './boss.ts';
import type { CommandOf } from './commands.ts';
import { changedFacts, type Fact, type FactChange } from './facts.ts';
import { keepsNumbers, setLost } from './health.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { namer } from './names.ts';
import { bossFacts, phaseFacts } from './phase-facts.ts';
import { renameHiddenNamesakes } from './reveal.ts';
import { change, PHASES_NEED_FOE, roomForPhases } from './roster.ts';
import { awaitsApproval, opponentsOf } from './sides.ts';
import type { BaseSheet, Combatant } from './state.ts';
import { about } from './subjects.ts';

/** What a sheet says in the game's words, and what its phases do. */
export function factsWithPhases(hooks: Pick<Hooks, 'facts'>, sheet: BaseSheet): Fact[] {
  const factsOf = (form: BaseSheet) => hooks.facts(form);
  return [...factsOf(sheet), ...bossFacts(sheet), ...phaseFacts(factsOf, sheet)];
}

/** What differs between two sheets, in the game's words. That includes their phases. */
export function sheetChanges(hooks: Hooks, before: BaseSheet, after: BaseSheet): FactChange[] {
  const factsOf = (sheet: BaseSheet): Fact[] => [
    { label: 'Name', value: `“${sheet.name}”` },
    ...factsWithPhases(hooks, sheet),
  ];
  const changes = changedFacts(factsOf(before), factsOf(after));

  if (before.portrait === after.portrait) return changes;
  return [
    ...changes,
    after.portrait
      ? { label: 'Portrait', to: 'a new picture' }
      : { label: 'Portrait', from: 'a picture' },
  ];
}

/** The feed does not repeat free text, so that editing it away leaves it nowhere on show. */
function changesForFeed(hooks: Hooks, before: BaseSheet, after: BaseSheet): FactChange[] {
  const facts = [before, after].flatMap((sheet) => factsWithPhases(hooks, sheet));
  const unquoted = new Set(facts.flatMap(({ label, freeText }) => (freeText ? [label] : [])));
  return sheetChanges(hooks, before, after).map((change) =>
    unquoted.has(change.label) ? { label: change.label } : change,
  );
}

/** A foe that is handed to a player keeps its phases, which that player can neither see nor probe. */
function editedSheet(
  hooks: Hooks,
  { foe, owner, sheet: present }: Combatant,
  { base, sheet }: CommandOf<'sheet.edit'>,
): BaseSheet | Refusal {
  if (foe && owner === null) {
    const { data, refusal } = applyEdit(hooks.sheet, base, sheet, present);
    return refusal ?? roomForPhases(data) ?? data;
  }
  if (sheet.phases?.length && !isSame(sheet.phases, base?.phases)) return PHASES_NEED_FOE;

  const { phases } = present;
  const [from, to] = [base && withoutPhases(base), withoutPhases(sheet)];
  const { data, refusal } = applyEdit(hooks.sheet, from, to, withoutPhases(present));
  return refusal ?? (phases ? { ...data, phases } : data);
}

export function editSheet(
  play: FightPlay,
  hooks: Hooks,
  combatant: Combatant,
  edit: CommandOf<'sheet.edit'>,
): Refusal | undefined {
  if (!controls(play.actor, combatant)) {
    return refuse('not_your_character', `${combatant.name} is not yours to edit.`, 'forbidden');
  }

  const sheet = editedSheet(hooks, combatant, edit);
  if (isRefusal(sheet)) return sheet;

  const { id, hidden, phasesOpen } = combatant;
  const secret = hidden || keepsNumbers(combatant);
  const told = (whole: BaseSheet) => (secret || phasesOpen ? whole : withoutPhases(whole));
  const changes = changesForFeed(hooks, told(combatant.sheet), told(sheet));
  const others = Object.values(play.state.characters).filter(
    (other) => other.id !== id && (hidden || !other.hidden),
  );
  const name = sheet.name === combatant.sheet.name ? combatant.name : namer(others)(sheet.name);
  record(play, {
    type: 'sheet.edited',
    character: id,
    name,
    sheet,
    changes,
    ...(secret && { secret }),
  });
  renameHiddenNamesakes(play);

  const edited = play.state.characters[id] ?? combatant;
  if (play.actor.gm && edited.owner !== null) {
    record(play, { type: 'sheet.approved', ...about([edited], true) });
  }
  const lost = hooks.lostAfterEdit?.(combatant, sheet, play.state.rules) ?? combatant.lost;
  // Raising the maximum keeps the wounds, and so would wake the fallen.
  setLost(play, hooks, edited, combatant.down ? Infinity : lost);
}

export function approveSheet(play: FightPlay, hooks: Hooks, combatant: Combatant): void {
  record(play, { type: 'sheet.approved', ...about([combatant], combatant.hidden) });
  admit(play, hooks, combatant.id);
}

export function acceptSheet(
  play: FightPlay,
  hooks: Hooks,
  combatant: Combatant,
): Refusal | undefined {
  const { seat } = play.actor;
  if (seat === null || !opponentsOf(play.state, combatant).includes(seat)) {
    return refuse(
      'opponent_only',
      `Only an opponent of ${combatant.name} can accept that sheet.`,
      'forbidden',
    );
  }
  const { rules } = play.state;
  const approver = hooks.approver(combatant.sheet, rules);
  // Where players start their own fights, they may accept a sheet that did not need it.
  const isTheirs =
    approver === 'opponents' || (approver === 'nobody' && hooks.startsFreely?.(rules));
  if (!isTheirs || combatant.acceptedBy?.includes(seat)) {
    return refuse(
      'no_sheet_to_approve',
      `${combatant.name}'s sheet is not waiting for you.`,
      'stale',
    );
  }
  record(play, { type: 'sheet.accepted', ...about([combatant]), seat });
  admit(play, hooks, combatant.id);
}

/** Whoever joined in mid-fight has waited on the bench for this. */
export function admit(play: FightPlay, hooks: Hooks, id: Id): void {
  const { state } = play;
  const combatant = state.characters[id];
  if (!combatant?.benched || hooks.isClosed?.(state)) return;
  if (awaitsApproval(state, combatant, 'opponents')) return;
  change(play, hooks, [combatant], { benched: false });
}

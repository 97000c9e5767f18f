import { refuse, type Refusal } from '@roundkeeper/protocol';
import { controls } from '../game/character.ts';
import { applyEdit } from '../game/edit.ts';
import type { CommandOf } from './commands.ts';
import { changedFacts, type Fact, type FactChange } from './facts.ts';
import { keepsNumbers, setLost } from './health.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { namer } from './names.ts';
import { renameHiddenNamesakes } from './reveal.ts';
import { change } from './roster.ts';
import { awaitsApproval, opponentsOf } from './sides.ts';
import type { BaseSheet, Combatant } from './state.ts';
import { about } from './subjects.ts';

/** What differs between two sheets, in the game's words. */
export function sheetChanges(hooks: Hooks, before: BaseSheet, after: BaseSheet): FactChange[] {
  const factsOf = (sheet: BaseSheet): Fact[] => [
    { label: 'Name', value: `“${sheet.name}”` },
    ...hooks.facts(sheet),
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
  const facts = [...hooks.facts(before), ...hooks.facts(after)];
  const unquoted = new Set(facts.flatMap(({ label, freeText }) => (freeText ? [label] : [])));
  return sheetChanges(hooks, before, after).map((change) =>
    unquoted.has(change.label) ? { label: change.label } : change,
  );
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

  const { data: sheet, refusal } = applyEdit(hooks.sheet, edit.base, edit.sheet, combatant.sheet);
  if (refusal) return refusal;

  const { id, hidden } = combatant;
  const changes = changesForFeed(hooks, combatant.sheet, sheet);
  const others = Object.values(play.state.characters).filter(
    (other) => other.id !== id && (hidden || !other.hidden),
  );
  const name = sheet.name === combatant.sheet.name ? combatant.name : namer(others)(sheet.name);
  const secret = hidden || keepsNumbers(combatant);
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
  admit(play, hooks, combatant);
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
  if (
    hooks.approver(combatant.sheet, play.state.rules) !== 'opponents' ||
    combatant.acceptedBy?.includes(seat)
  ) {
    return refuse(
      'no_sheet_to_approve',
      `${combatant.name}'s sheet is not waiting for you.`,
      'stale',
    );
  }
  record(play, { type: 'sheet.accepted', ...about([combatant]), seat });
  admit(play, hooks, play.state.characters[combatant.id] ?? combatant, 'opponents');
}

/** Whoever joined in mid-fight has waited on the bench for this. */
function admit(play: FightPlay, hooks: Hooks, combatant: Combatant, by?: 'opponents'): void {
  if (!combatant.benched || (by && awaitsApproval(play.state, combatant, by))) return;
  change(play, hooks, [combatant], { benched: false });
}

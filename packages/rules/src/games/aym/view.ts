import type { Id } from '@roundkeeper/protocol';
import type { Disclosure, EncounterView, Seen } from '../../encounter/seen.ts';
import type { Sight } from '../../game/game.ts';
import { memoize } from '../../game/memoize.ts';
import { seeClub, type ClubView } from './club/view.ts';
import type { Rules } from './house-rules.ts';
import type { Sheet } from './sheet/sheet.ts';
import type { Attack, Fighter, State } from './state.ts';

/** AYM's own fields of a combatant in a view. Of a veiled one, only its position shows. */
export interface Shown extends Partial<
  Pick<Fighter, 'awarded' | 'habit' | 'far' | 'turn' | 'spent' | 'refused' | 'check'>
> {
  /** Stands in for the sheet of a banded foe: the same, without the points bought in HP. */
  outline?: Sheet;
}
export type SeenFighter = Seen<Sheet> & Shown;

/** An attack that waits for its targets. A veiled attacker's numbers are left out. */
export interface Incoming extends Pick<Attack, 'by' | 'ability' | 'kind'> {
  threat?: Pick<Attack, 'dice' | 'dodge' | 'skill'>;
}

interface Scene extends Pick<State, 'challenge' | 'score' | 'loot' | 'given'>, ClubView {
  incoming: Incoming | null;
  /** A combat skill whose damage can still be refused. */
  skillUse: { by: Id; skill: string } | null;
}

export type View = EncounterView<SeenFighter, Rules> & Scene;

const outlineOf = memoize((sheet: Sheet): Sheet => ({
  ...sheet,
  bought: { ...sheet.bought, hp: 0 },
}));

export function show(fighter: Fighter, disclosure: Disclosure): Shown {
  const { sheet, awarded, habit, far, turn, spent, refused, check } = fighter;
  if (disclosure === 'veiled') return { far };

  const open = { habit, far, turn, spent, refused, check };
  return disclosure === 'full' ? { ...open, awarded } : { ...open, outline: outlineOf(sheet) };
}

/** The sheet as far as this view knows it. Its HP is to be trusted only if `sheet` is there. */
export function knownSheet({
  sheet,
  outline,
}: Pick<SeenFighter, 'sheet' | 'outline'>): Sheet | undefined {
  return sheet ?? outline;
}

export function seeScene(state: State, sight: Sight): Scene {
  const { pending, skillUse, challenge, score, loot, given } = state;
  const isOpen = (id: Id) => sight === 'gm' || !state.characters[id]?.veiled;

  return {
    challenge,
    score,
    loot,
    given,
    ...seeClub(state),
    incoming: pending && seeAttack(pending, isOpen(pending.by), sight),
    skillUse: skillUse && isOpen(skillUse.by) ? { by: skillUse.by, skill: skillUse.skill } : null,
  };
}

function seeAttack(attack: Attack, isOpen: boolean, sight: Sight): Incoming {
  const { by, ability, kind, dice, dodge } = attack;
  const skill = sight === 'gm' || !attack.skill?.secret ? attack.skill : undefined;
  return { by, ability, kind, threat: isOpen ? { dice, dodge, skill } : undefined };
}

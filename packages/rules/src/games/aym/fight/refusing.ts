import { refuse } from '@roundkeeper/protocol';
import { keepsNumbers, withActual } from '../../../encounter/health.ts';
import { find, named, NOT_FOUND, rollsInSecret } from '../../../encounter/subjects.ts';
import { discountBattle } from '../club/standings.ts';
import type { CommandOf } from '../commands.ts';
import { encounter } from '../encounter.ts';
import type { EventOf } from '../events.ts';
import { addWins } from '../scenes/battles.ts';
import type { Fighter } from '../state.ts';
import type { AymPlay, Outcome } from '../types.ts';
import { carryOn, refusableBlow } from './pace.ts';
import { woundBy } from './wounds.ts';

/**
 * Rules a skill out for the rest of the fight, or back in. If it has only just added damage, that
 * is taken back, along with any fall, victory or phase that came of it.
 */
export function judgeSkill(
  play: AymPlay,
  { character, skill, suits }: CommandOf<'skill.judge'>,
): Outcome {
  const { skillUse, characters, rules, fight } = play.state;
  const user = find(play, character);
  if (!user) return NOT_FOUND;
  if (!fight) return refuse('no_fight', 'A skill is refused for one fight, and there is none.');
  if (!user.sheet.skills.some(({ name }) => name === skill)) {
    return refuse('no_such_skill', `${user.name} has no skill named ${skill}.`);
  }
  if (suits !== user.refused.includes(skill)) {
    return refuse(
      'skill_already_judged',
      `${skill} is already ${suits ? 'allowed' : 'refused'}.`,
      'stale',
    );
  }

  const wasJustUsed = skillUse?.by === character && skillUse.skill === skill;
  const undone = (wasJustUsed ? skillUse.victims : []).flatMap(({ id, extra, lost }) => {
    const victim = characters[id];
    return victim ? { extra, wound: withActual(woundBy(victim, -lost, rules), victim, extra) } : [];
  });
  const getsUp = undone.some(({ wound }) => characters[wound.id]?.down && !wound.down);
  const judged: EventOf<'skill.judged'> = {
    type: 'skill.judged',
    character: named(user),
    skill,
    suits,
    undone,
  };
  if (rollsInSecret(user)) {
    const shown = undone.map(({ wound }) => wound.id).filter((id) => showsNumbers(characters[id]));
    judged.secret = true;
    if (getsUp || shown.length > 0) judged.noticed = shown;
  }
  const blow = wasJustUsed ? refusableBlow(play.state) : undefined;
  play.emit(judged);

  if (blow && (getsUp || encounter.upsetsPhases(play.state, blow))) resumeTurn(play, user, blow);
}

function showsNumbers(fighter: Fighter | undefined): boolean {
  return fighter !== undefined && !fighter.hidden && !keepsNumbers(fighter);
}

function resumeTurn(play: AymPlay, { id, turn }: Fighter, blow: string): void {
  const { fight } = play.state;
  const hasEnded = fight?.active !== id || fight.round !== turn?.round;

  if (hasEnded && fight?.earlier?.active === id) {
    addWins(play, fight.outcome?.winner, -1);
    discountBattle(play);
    play.emit({ type: 'turn.restored' });
  }
  encounter.takeBackPhases(play, blow);
  carryOn(play, encounter, id);
}

import { isRefusal, refuse } from '@roundkeeper/protocol';
import { underWay } from '../../../encounter/sides.ts';
import { find, named, NOT_FOUND } from '../../../encounter/subjects.ts';
import { controls } from '../../../game/character.ts';
import type { CommandOf } from '../commands.ts';
import { applyEffect } from '../fight/effects.ts';
import { abilityMove } from '../fight/moves.ts';
import { letSkillStand } from '../fight/pace.ts';
import { aim } from '../fight/turn.ts';
import type { AymPlay, Outcome } from '../types.ts';

/** Outside a fight an ability works as the GM judges. It is put on record, and an aid can be granted. */
export function attemptAbility(play: AymPlay, command: CommandOf<'ability.attempt'>): Outcome {
  const user = find(play, command.character);
  if (!user) return NOT_FOUND;
  if (!controls(play.actor, user)) {
    return refuse('not_your_character', `${user.name} is not yours.`, 'forbidden');
  }
  if (underWay(play.state)) {
    return refuse('fight_under_way', 'In a fight, an ability takes the Special action.');
  }
  if (user.down) return refuse('character_down', `${user.name} is down.`);

  const ability = user.sheet.abilities.find(({ name }) => name === command.ability);
  if (!ability) {
    return refuse('no_such_ability', `${user.name} has no ability named ${command.ability}.`);
  }

  if (command.targets.length === 0) {
    const { intent } = command;
    const secret = user.hidden && { secret: true as const };
    play.emit({
      type: 'ability.attempted',
      by: named(user),
      ability: ability.name,
      intent,
      ...secret,
    });
    return;
  }

  if (ability.kind !== 'aid') {
    return refuse('no_fight', `${ability.name} is an attack. Start a fight for that.`);
  }
  if (user.hidden) {
    return refuse('character_hidden', `${user.name} has to come out of hiding first.`);
  }
  const move = { ...abilityMove(user, ability), usesLeft: Infinity };
  const targets = aim(play, user, move, command.targets);
  if (isRefusal(targets)) return targets;

  letSkillStand(play);
  applyEffect(play, user, move, targets, command.intent);
}

import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { award, decideLoot, stashLeftovers } from '../../campaign/index.ts';
import {
  find,
  isEncounterCommand,
  NOT_FOUND,
  type EncounterCommand,
} from '../../encounter/index.ts';
import { controls } from '../../game/index.ts';
import { makeAttack } from './attack/attack.ts';
import { amend, hold, overrule } from './classes/amend.ts';
import { claimGear, overruleGear } from './classes/claim.ts';
import { encounter } from './encounter.ts';
import { awaitPlace } from './moves/act.ts';
import { boostStat } from './moves/boost.ts';
import { heal } from './moves/heal.ts';
import { award as awardSasuga, spendPoint } from './moves/sasuga.ts';
import { trySpecial, useMove } from './moves/special.ts';
import { answerCall, callCheck, challenge } from './scenes/challenge.ts';
import { spendLevels } from './scenes/growth.ts';
import { beginScene, rest } from './scenes/rest.ts';
import { rollSeed } from './scenes/seeds.ts';
import type { Command, CommandOf } from './schemas/commands.ts';
import type { Fighter } from './schemas/state.ts';
import type { OverlordPlay } from './types.ts';
import { declare, price, raiseDead, setMana, standOrder } from './upkeep.ts';

type Own = Exclude<Command, EncounterCommand>;
type Verdict = Refusal | undefined;

export function decide(play: OverlordPlay, command: Command): Verdict {
  const before = play.state;
  const refusal = decideCommand(play, command);
  if (!refusal) stashLeftovers(play, before);
  return refusal;
}

function decideCommand(play: OverlordPlay, command: Command): Verdict {
  if (command.type === 'sheet.edit') return editSheet(play, command);
  if (isEncounterCommand(command)) return encounter.decide(play, command);

  if ('by' in command) {
    const by = find(play, command.by);
    return by ? decideMove(play, by, command) : NOT_FOUND;
  }
  if ('character' in command) {
    const fighter = find(play, command.character);
    if (!fighter) return NOT_FOUND;
    if (!controls(play.actor, fighter)) {
      return refuse('not_your_character', `${fighter.name} is not yours.`, 'forbidden');
    }
    return decideFor(play, fighter, command);
  }

  switch (command.type) {
    case 'challenge.roll':
    case 'contest.roll':
      return challenge(play, command);
    case 'rest.take':
      return rest(play, command.vitality);
    case 'scene.begin':
      return beginScene(play);
    case 'seed.roll':
      return rollSeed(play);
    case 'check.set':
      return callCheck(play, command);
    case 'levels.award':
      return award(play, 'level', command);
    default:
      return decideLoot(play, command);
  }
}

function editSheet(play: OverlordPlay, command: CommandOf<'sheet.edit'>): Verdict {
  const before = play.state.characters[command.character];
  const refusal = encounter.decide(play, command);
  if (before && !refusal) spendLevels(play, before);
  return refusal;
}

function decideMove(play: OverlordPlay, by: Fighter, command: Extract<Own, { by: Id }>): Verdict {
  switch (command.type) {
    case 'attack.make':
      return makeAttack(play, by, command, command.targets);
    case 'move.use':
      return useMove(play, by, command);
    case 'vitality.heal':
      return heal(play, by, command);
    case 'special.try':
      return trySpecial(play, by, command);
    case 'action.await':
      return awaitPlace(play, by, command.kind);
    case 'stat.boost':
      return boostStat(play, by, command);
    case 'result.amend':
      return amend(play, by, command);
    case 'gear.claim':
      return claimGear(play, by, command);
    default:
      return spendPoint(play, by, command);
  }
}

function decideFor(
  play: OverlordPlay,
  fighter: Fighter,
  command: Extract<Own, { character: Id }>,
): Verdict {
  switch (command.type) {
    case 'result.hold':
      return hold(play, fighter, command.result);
    case 'class.overrule':
      return overrule(play, fighter, command);
    case 'gear.overrule':
      return overruleGear(play, fighter, command);
    case 'check.answer':
      return answerCall(play, fighter, command.stat);
    case 'action.declare':
      return declare(play, fighter, command.kind);
    case 'order.stand':
      return standOrder(play, fighter, command.order);
    case 'move.price':
      return price(play, fighter, command);
    case 'mana.set':
      return setMana(play, fighter, command.mana);
    case 'dead.raise':
      return raiseDead(play, fighter);
    case 'sasuga.award':
      return awardSasuga(play, fighter);
  }
}

import { isRefusal } from '@roundkeeper/protocol';
import { award, decideLoot, stashLeftovers } from '../../campaign/index.ts';
import { closePrompt, promptToAnswer } from '../../encounter/prompts.ts';
import { underWay } from '../../encounter/sides.ts';
import { find, NOT_FOUND } from '../../encounter/subjects.ts';
import { controls, theirsToSay } from '../../game/character.ts';
import { decideClub, settleClub } from './club/decide.ts';
import { acceptSheets, changePlaces, clearField, TOURNAMENT_RUNNING } from './club/duels.ts';
import { isClubCommand } from './club/commands.ts';
import { startMatch } from './club/tournaments.ts';
import { isRunning } from './club/view.ts';
import type { Command, CommandOf } from './commands.ts';
import { encounter } from './encounter.ts';
import { refuseTooManyDice } from './fight/initiative.ts';
import { judgeSkill } from './fight/refusing.ts';
import { answered } from './fight/stances.ts';
import { isFreeUse, makeMove, step, useItemFreely } from './fight/turn.ts';
import { attemptAbility } from './scenes/attempts.ts';
import { followName, ownSide } from './scenes/battles.ts';
import { judgeCheck, rollCheck } from './scenes/checks.ts';
import { noticeLevel } from './scenes/growth.ts';
import type { AymPlay, Outcome } from './types.ts';

export function decide(play: AymPlay, command: Command): Outcome {
  const before = play.state;
  const refusal = decideCommand(play, command);
  if (refusal) return refusal;

  stashLeftovers(play, before);
  settleClub(play, before);
}

function decideCommand(play: AymPlay, command: Command): Outcome {
  switch (command.type) {
    case 'attack.basic':
    case 'ability.use':
    case 'item.use':
      return isFreeUse(play, command) ? useItemFreely(play, command) : makeMove(play, command);
    case 'position.change':
      return step(play, command);
    case 'stance.pin':
      return pinStance(play, command);
    case 'stance.choose':
      return chooseStance(play, command);
    case 'skill.judge':
      return judgeSkill(play, command);
    case 'check.set':
      play.emit({ type: 'check.set', challenge: command.challenge });
      return;
    case 'check.skill':
    case 'check.stat':
      return rollCheck(play, command);
    case 'check.judge':
      return judgeCheck(play, command);
    case 'ability.attempt':
      return attemptAbility(play, command);
    case 'points.award':
      return award(play, 'point', command);
    case 'reward.give':
    case 'loot.move':
    case 'loot.use':
    case 'loot.drop':
      return decideLoot(play, command);
    case 'combatant.join':
      return join(play, command);
    case 'sheet.edit':
      return editSheet(play, command);
    case 'sheets.accept':
      return acceptSheets(play, command);
    case 'combatants.set':
      return changePlaces(play, command);
    case 'fight.start':
      return startFight(play, command);
    case 'foes.add':
      return refuseTooManyDice(play.state, command) ?? encounter.decide(play, command);
    default:
      return isClubCommand(command) ? decideClub(play, command) : encounter.decide(play, command);
  }
}

/** While a tournament runs, the next fight is its next match. */
function startFight(play: AymPlay, command: CommandOf<'fight.start'>): Outcome {
  if (isRunning(play.state.tournament)) return command.foes ? TOURNAMENT_RUNNING : startMatch(play);
  if (play.state.duel && !underWay(play.state)) clearField(play);
  return refuseTooManyDice(play.state, command) ?? encounter.decide(play, command);
}

function pinStance(play: AymPlay, { character, habit }: CommandOf<'stance.pin'>): Outcome {
  const fighter = find(play, character);
  if (!fighter) return NOT_FOUND;
  if (!controls(play.actor, fighter)) {
    return theirsToSay(fighter);
  }
  play.emit({ type: 'stance.pinned', character, habit });
}

function chooseStance(play: AymPlay, command: CommandOf<'stance.choose'>): Outcome {
  const prompt = promptToAnswer(play, command.prompt);
  if (isRefusal(prompt)) return prompt;

  closePrompt(play, prompt.id);
  answered(play, encounter, prompt.on, command.stance);
}

function join(play: AymPlay, command: CommandOf<'combatant.join'>): Outcome {
  if (play.state.rules.mode === 'campaign' || command.side) return encounter.decide(play, command);
  return encounter.decide(play, { ...command, side: ownSide(play.state, command.sheet.name) });
}

function editSheet(play: AymPlay, command: CommandOf<'sheet.edit'>): Outcome {
  const before = play.state.characters[command.character];
  const refusal = encounter.decide(play, command);
  if (!before || refusal) return refusal;

  noticeLevel(play, before);
  followName(play, before);
}

import { LIMITS, type Id } from '@roundkeeper/protocol';
import { isEncounterCommand } from '../../encounter/commands.ts';
import { listed } from '../../encounter/names.ts';
import type { Viewer } from '../../game/character.ts';
import type { Ruling } from '../../game/game.ts';
import type { Command } from './commands.ts';
import { encounter } from './encounter.ts';
import { mayJudgeSkills } from './fight/limits.ts';
import type { View } from './view.ts';

export function ruling(view: View, command: Command, viewer: Viewer): Ruling | undefined {
  const nameOf = (id: Id) => view.characters[id]?.name ?? 'somebody';

  switch (command.type) {
    case 'skill.judge': {
      if (mayJudgeSkills(view, view.characters[command.character], viewer)) return;
      const verb = command.suits ? 'Allow' : 'Refuse';
      return { question: `${verb} ${nameOf(command.character)}'s ${command.skill} in this fight?` };
    }
    case 'check.set': {
      const { challenge } = command;
      if (!challenge) return { question: 'Stop checking against a target?' };
      const task = challenge.task && ` for "${challenge.task}"`;
      return { question: `Set a target of ${challenge.target}${task}?` };
    }
    case 'check.judge': {
      const verdict = command.passed ? 'succeed' : 'fail';
      return { question: `Does ${nameOf(command.character)}'s check ${verdict}?` };
    }
    case 'ability.attempt': {
      const { character, ability, targets } = command;
      if (targets.length === 0) return;
      const question = `Let ${nameOf(character)} use ${ability} on ${listed(targets.map(nameOf))}?`;
      return { question, askable: view.characters[character]?.owner === viewer.seat };
    }
    case 'points.award': {
      const who = listed(command.characters.map(nameOf));
      if (command.amount < 0)
        return { question: `Take back ${-command.amount} points from ${who}?` };
      const amount = { field: 'amount', min: 1, max: LIMITS.pointsInStat };
      return { question: `How many points for ${who}?`, amount };
    }
    default:
      return isEncounterCommand(command) ? encounter.ruling(view, command, viewer) : undefined;
  }
}

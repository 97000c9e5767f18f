import type { Id } from '@roundkeeper/protocol';
import { awardRuling, callRuling, rewardRuling } from '../../campaign/rulings.ts';
import { isEncounterCommand } from '../../encounter/commands.ts';
import { inFull, listed } from '../../encounter/wording.ts';
import type { Viewer } from '../../game/character.ts';
import type { Ruling } from '../../game/game.ts';
import { phrase } from '../../game/passages.ts';
import { clubRuling } from './club/decide.ts';
import { isClubCommand } from './club/commands.ts';
import type { Command, CommandOf } from './commands.ts';
import { encounter } from './encounter.ts';
import { mayJudgeSkills } from './fight/limits.ts';
import { AYM_LIMITS } from './limits.ts';
import { extrasOf } from './sheet/abilities.ts';
import { knownSheet, type View } from './view.ts';

export function ruling(view: View, command: Command, viewer: Viewer): Ruling | undefined {
  const nameOf = (id: Id) => view.characters[id]?.name ?? 'somebody';

  switch (command.type) {
    case 'skill.judge': {
      if (mayJudgeSkills(view, view.characters[command.character], viewer)) return;
      const verb = command.suits ? phrase`Allow` : phrase`Refuse`;
      const question = phrase`${verb} ${nameOf(command.character)}'s ${command.skill} in this fight?`;
      const detail = command.suits
        ? []
        : [phrase`Any damage that it has only just added is taken back.`];
      return { question, detail };
    }
    case 'check.set':
      return callRuling(command.challenge, ({ target }) => `to reach ${target}`);
    case 'check.judge': {
      const verdict = command.passed ? phrase`succeed` : phrase`fail`;
      const check = view.characters[command.character]?.check;
      return {
        question: phrase`Does ${nameOf(command.character)}'s check ${verdict}?`,
        detail: check ? [`${check.skill}: ${check.total}`] : [],
        asShown: true,
      };
    }
    case 'ability.attempt': {
      const { character, ability, intent, targets } = command;
      if (targets.length === 0) return;
      const question = phrase`Let ${nameOf(character)} use ${ability} on ${listed(targets.map(nameOf))}?`;
      const detail = [
        ...inFull(targets.map(nameOf)),
        ...effectOf(view, command),
        ...(intent ? [phrase`Trying to: ${intent}`] : []),
      ];
      const askable = view.characters[character]?.owner === viewer.seat;
      return { question, detail, asShown: true, askable };
    }
    case 'points.award':
      return awardRuling(view, command, 'point', AYM_LIMITS.pointsInStat);
    case 'reward.give':
      return rewardRuling(view, command);
    default:
      if (isClubCommand(command)) return clubRuling(view, command, viewer);
      return isEncounterCommand(command) ? encounter.ruling(view, command, viewer) : undefined;
  }
}

function effectOf(view: View, { character, ability }: CommandOf<'ability.attempt'>): string[] {
  const sheet = knownSheet(view.characters[character] ?? {});
  const known = sheet?.abilities.find(({ name }) => name === ability);
  const extras = known ? extrasOf(known) : [];
  return extras.length > 0 ? [`${ability}: ${extras.join(', ')}`] : [];
}

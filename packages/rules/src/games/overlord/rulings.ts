import type { Id } from '@roundkeeper/protocol';
import { awardRuling, callRuling, rewardRuling } from '../../campaign/rulings.ts';
import { inFull, isEncounterCommand, listed } from '../../encounter/index.ts';
import { fixed, phrase, signed, type Ruling, type Viewer } from '../../game/index.ts';
import { gradeOf } from './checks/check.ts';
import { encounter } from './encounter.ts';
import { OVERLORD_LIMITS } from './limits.ts';
import { priceRange } from './moves/prices.ts';
import { rollsFreely } from './scenes/challenge.ts';
import type { Command } from './schemas/commands.ts';
import { describeMove } from './sheet/facts.ts';
import type { View } from './types.ts';
import { describeCall, STAT_NAMES } from './wording.ts';

export function ruling(view: View, command: Command, viewer: Viewer): Ruling | undefined {
  if (isEncounterCommand(command)) return encounter.ruling(view, command, viewer);

  switch (command.type) {
    case 'check.set':
      return callRuling(command.challenge, ({ stat, difficulty }) =>
        describeCall({ stat, grade: gradeOf(difficulty) }),
      );
    case 'levels.award':
      return awardRuling(view, command, 'level', OVERLORD_LIMITS.sheetNumber);
    case 'reward.give':
      return rewardRuling(view, command);
    default: {
      const question = questionOf(view, command, viewer);
      return question && { ...question, askable: true };
    }
  }
}

function questionOf(view: View, command: Command, viewer: Viewer): Ruling | undefined {
  const nameOf = (id: Id) => view.characters[id]?.name ?? 'somebody';

  switch (command.type) {
    case 'move.price': {
      const { character, move } = command;
      const fighter = view.characters[character];
      // A move that has its price is never voted on again: the game refuses it at once.
      if (fighter?.sheet?.moves.some(({ name }) => name === move.name)) return;

      const question = phrase`How much mana for ${nameOf(character)}'s ${move.name}? ${describeMove(move)}.`;
      return {
        question,
        amount: fighter && { field: 'cost', unit: 'mana', ...priceRange(fighter, move) },
      };
    }
    case 'challenge.roll':
    case 'contest.roll': {
      if (rollsFreely(view, viewer, command.entrants)) return;

      const who = command.entrants.map(
        ({ character, stat }) => `${nameOf(character)} (${fixed(STAT_NAMES[stat])})`,
      );
      const what = command.type === 'contest.roll' ? phrase`an opposed check` : phrase`a challenge`;
      const detail = [
        ...inFull(who),
        ...(command.what ? [phrase`For: ${command.what}`] : []),
        ...(command.type === 'challenge.roll' ? [difficultyOf(command.difficulty)] : []),
      ];
      return { question: phrase`Roll ${what} for ${listed(who)}?`, detail };
    }
    case 'class.overrule':
      return {
        question: phrase`Overrule that ${nameOf(command.character)}'s ${command.class} fits?`,
        detail: [phrase`The class then counts once on that roll, and not double.`],
      };
    case 'gear.overrule': {
      const claim = view.last?.claims?.find(({ by }) => by === command.character);
      return {
        question: phrase`Overrule that ${nameOf(command.character)}'s ${claim?.item ?? phrase`gear`} helps?`,
        detail: [phrase`The roll is then worked out without it.`],
      };
    }
    case 'mana.set':
      return { question: phrase`Set ${nameOf(command.character)}'s mana to ${command.mana}?` };
    case 'dead.raise':
      return {
        question: phrase`Resurrect ${nameOf(command.character)}?`,
        detail: [phrase`At full Vitality.`],
      };
    case 'sasuga.award':
      return { question: phrase`Award ${nameOf(command.character)} a Sasuga point?` };
    case 'rest.take':
      return {
        question: phrase`Let the party rest, for Mana${command.vitality ? phrase` and Vitality` : ''}?`,
        detail: [phrase`It also begins a new scene.`],
      };
    case 'scene.begin':
      return {
        question: phrase`Begin a new scene?`,
        detail: [phrase`Classes can then be spent again.`],
      };
    default:
      return;
  }
}

function difficultyOf(adds = 0): string {
  return fixed(`Difficulty: ${gradeOf(adds)} (${signed(adds)} to the roll)`);
}

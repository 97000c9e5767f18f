import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { withoutAmbush } from './ambush.ts';
import { isEncounterCommand, type CommandOf, type EncounterCommand } from './commands.ts';
import { addCondition, forRounds, removeCondition } from './conditions.ts';
import { endFight, startFight } from './fight.ts';
import { changeHealth, keepsNumbers, setHealth } from './health.ts';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { reorder, runningFight } from './order.ts';
import { beginPhases } from './phases.ts';
import { moveOn, passPrompt, promptToAnswer } from './prompts.ts';
import { addFoes, change, join, remove } from './roster.ts';
import { acceptSheet, approveSheet, editSheet } from './sheets.ts';
import type { Combatant } from './state.ts';
import { about, find, findAll, NOT_FOUND } from './subjects.ts';
import { endTurn, settle, takeTurn } from './turns.ts';

type Outcome = Refusal | undefined;
type OnSeveral = Extract<EncounterCommand, { characters: Id[] }>;
type OnOne = Extract<EncounterCommand, { character: Id }>;

export function decide(play: FightPlay, hooks: Hooks, command: EncounterCommand): Outcome {
  switch (command.type) {
    case 'combatant.join':
      return refusalIn(join(play, hooks, command));
    case 'foes.add':
      // New foes after a victory are for the next fight.
      if (play.state.fight?.outcome && command.foes.some(({ hidden }) => !hidden)) {
        endFight(play, hooks);
      }
      return refusalIn(addFoes(play, hooks, command.foes));
    case 'fight.start':
      return startFight(play, hooks, command);
    case 'fight.end':
      return endFight(play, hooks);
    case 'turn.end':
      return takeTurn(play, hooks, command.by) ?? giveUpTurn(play, hooks);
    case 'turn.reorder':
      return rearrange(play, hooks, command.order) ?? settled(play, hooks);
    case 'turn.limit':
      record(play, { type: 'turn.limited', seconds: command.seconds });
      return;
    case 'prompt.pass': {
      const prompt = promptToAnswer(play, command.prompt);
      if (isRefusal(prompt)) return prompt;
      passPrompt(play, hooks, prompt);
      return;
    }
    default:
      return 'characters' in command
        ? decideOnSeveral(play, hooks, command)
        : decideOnOne(play, hooks, command);
  }
}

/** These close every open prompt on their way. A skip does too, but that is what it is for. */
export function interrupts(command: { type: string }): boolean {
  if (!isEncounterCommand(command)) return false;
  if (command.type === 'fight.end' || command.type === 'turn.reorder') return true;
  return 'characters' in command && withdrawsThem(command);
}

function decideOnSeveral(play: FightPlay, hooks: Hooks, command: OnSeveral): Outcome {
  const named = findAll(play, command.characters);
  if (isRefusal(named)) return named;

  // What is done to the hidden alone must leave the fight as everybody else sees it untouched.
  const isSeen = named.some(({ hidden }) => !hidden);
  if (isSeen && withdrawsThem(command)) moveOn(withoutAmbush(play, command.characters), hooks);
  if (isSeen && 'amount' in command) hooks.movedOn?.(play);
  const combatants = named.flatMap(({ id }) => play.state.characters[id] ?? []);
  const refusal = rule(play, hooks, combatants, command);
  if (refusal) return refusal;

  if (isSeen) settle(play, hooks);
  // A boss that was wounded in hiding may just have come out.
  else beginPhases(play, hooks);
}

function withdrawsThem(command: OnSeveral): boolean {
  if (command.type !== 'combatants.set') return command.type === 'combatants.remove';
  const { hidden, benched, side } = command.to;
  return hidden === true || benched === true || side !== undefined;
}

function rule(play: FightPlay, hooks: Hooks, combatants: Combatant[], command: OnSeveral): Outcome {
  switch (command.type) {
    case 'combatants.set':
      return change(play, hooks, combatants, command.to);
    case 'combatants.remove':
      remove(play, combatants);
      return;
    case 'health.damage':
      changeHealth(play, hooks, combatants, -command.amount);
      return;
    case 'health.heal':
      changeHealth(play, hooks, combatants, command.amount);
      return;
    case 'condition.add': {
      const { name, rounds } = command;
      return addCondition(play, combatants, { name, ...(rounds && forRounds(play.state, rounds)) });
    }
    case 'condition.remove':
      return removeCondition(play, combatants, command.name);
  }
}

function decideOnOne(play: FightPlay, hooks: Hooks, command: OnOne): Outcome {
  const combatant = find(play, command.character);
  if (!combatant) return NOT_FOUND;

  switch (command.type) {
    case 'sheet.edit':
      return editSheet(play, hooks, combatant, command) ?? afterEdit(play, hooks, combatant);
    case 'sheet.approve':
      approveSheet(play, hooks, combatant);
      return;
    case 'sheet.accept':
      return acceptSheet(play, hooks, combatant);
    case 'health.set': {
      const max = hooks.maxHealth(combatant, play.state.rules);
      if (command.health > max) {
        return refuse('above_maximum', `${combatant.name} has at most ${max}.`);
      }
      if (!combatant.hidden && !keepsNumbers(combatant)) hooks.movedOn?.(play);
      setHealth(play, hooks, combatant, command.health);
      return afterEdit(play, hooks, combatant);
    }
    case 'turn.skip':
      return skip(play, hooks, combatant, command);
  }
}

/** An edit to a secret number touches the fight only by a fall, a recovery or a phase. */
function afterEdit(play: FightPlay, hooks: Hooks, before: Combatant): undefined {
  if (before.hidden) return;
  if (before.down === play.state.characters[before.id]?.down) {
    beginPhases(play, hooks);
    return;
  }
  hooks.movedOn?.(play);
  settle(play, hooks);
}

function skip(
  play: FightPlay,
  hooks: Hooks,
  who: Combatant,
  turn: CommandOf<'turn.skip'>,
): Outcome {
  const isThatTurn = () => {
    const fight = runningFight(play.state);
    return fight?.active === turn.character && fight.round === turn.round;
  };
  if (!isThatTurn()) return refuse('turn_over', 'That turn is already over.', 'stale');

  moveOn(play, hooks);
  if (!isThatTurn()) return;
  record(play, { type: 'turn.skipped', ...about([who]) });
  endTurn(play, hooks);
}

/** Whoever comes out of hiding while the open prompts close is not in the new order, and leads it. */
function rearrange(play: FightPlay, hooks: Hooks, order: Id[]): Outcome {
  const before = play.state.fight?.order ?? [];
  moveOn(play, hooks);
  const cameOut = play.state.fight?.order.filter((id) => !before.includes(id)) ?? [];
  return reorder(play, hooks, [...cameOut, ...order]);
}

function giveUpTurn(play: FightPlay, hooks: Hooks): undefined {
  hooks.movedOn?.(play);
  endTurn(play, hooks);
}

function settled(play: FightPlay, hooks: Hooks): undefined {
  settle(play, hooks);
}

function refusalIn(result: Id[] | Refusal): Outcome {
  return isRefusal(result) ? result : undefined;
}

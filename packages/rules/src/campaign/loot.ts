/* Plain items and coins. Everybody sees all of them, so nobody in hiding holds any. */

import { isRefusal, refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import type { EncounterState } from '../encounter/state.ts';
import { find, named, NOT_FOUND } from '../encounter/subjects.ts';
import { controls, theirsToSay } from '../game/character.ts';
import type { Play } from '../game/play.ts';
import { figure } from '../game/wording.ts';
import { CAMPAIGN_LIMITS } from './limits.ts';
import type { Goods, Loot, LootCommand, LootEvent, Stack, Transfer } from './schemas.ts';
import { stacksIn, stacksOf } from './stacks.ts';
import { describeGoods, goodsIn } from './wording.ts';

type LootPlay = Play<EncounterState & Loot, LootEvent>;
type Outcome = Refusal | undefined;
/** A character, or nobody for the stash. */
type Holder = { id: Id; name: string } | undefined;

export function decideLoot(play: LootPlay, command: LootCommand): Outcome {
  return command.type === 'reward.give' ? give(play, command) : handle(play, command);
}

function give(play: LootPlay, command: Extract<LootCommand, { type: 'reward.give' }>): Outcome {
  const { once, coins } = command;
  if (once && play.state.given?.includes(once)) {
    return refuse('reward_given', 'That reward has been given already.', 'stale');
  }
  const goods = goodsIn(command);
  if (goods.length === 0) return refuse('no_change', 'A reward needs an item or some coins.');

  const purses = stacksIn(play.state).filter(({ name }) => name === undefined);
  if (purses.reduce((sum, { count }) => sum + count, coins) > CAMPAIGN_LIMITS.coins) {
    const most = figure(CAMPAIGN_LIMITS.coins);
    return refuse('too_many_coins', `A table holds at most ${most} coins.`, 'limit');
  }
  const recipient = recipientOf(play, command.to);
  if (isRefusal(recipient)) return recipient;

  const { to } = recipient;
  play.emit({ type: 'reward.given', to, goods: stacked(play, to, goods), once });
  return refuseTooManyStacks(play.state);
}

function handle(play: LootPlay, command: Extract<LootCommand, { stack: Id }>): Outcome {
  const stack = play.state.loot?.[command.stack];
  if (!stack) return refuse('loot_gone', 'That is no longer there.', 'stale');

  const holder = play.state.characters[stack.holder ?? ''];
  if (holder && !controls(play.actor, holder)) {
    return theirsToSay(holder);
  }
  if (command.count > stack.count) {
    return refuse('too_little_loot', `All that is left is ${describeGoods(stack)}.`, 'stale');
  }

  const from = holder && named(holder);
  const goods = [takenFrom(stack, command.count)];
  if (command.type !== 'loot.move') {
    play.emit({ type: command.type === 'loot.use' ? 'loot.used' : 'loot.dropped', from, goods });
    return;
  }

  const recipient = recipientOf(play, command.to);
  if (isRefusal(recipient)) return recipient;
  const { to } = recipient;
  if (to?.id === from?.id) return refuse('no_change', 'It is there already.');

  play.emit({ type: 'loot.moved', from, to, goods: stacked(play, to, goods) });
  return refuseTooManyStacks(play.state);
}

/**
 * Follows each of a game's commands. Whoever it took off the table, or out of sight, leaves what
 * they held in the stash.
 */
export function stashLeftovers(play: LootPlay, before: EncounterState): void {
  const { loot, characters } = play.state;
  if (!loot || characters === before.characters) return;

  for (const was of Object.values(before.characters)) {
    const now = characters[was.id];
    if (now && !now.hidden) continue;

    const left = stacksOf(play.state, was.id).map((stack) => takenFrom(stack, stack.count));
    if (left.length === 0) continue;
    play.emit({ type: 'loot.moved', from: named(was), goods: stacked(play, undefined, left) });
  }
}

function recipientOf(play: LootPlay, id: Id | undefined): { to: Holder } | Refusal {
  if (id === undefined) return { to: undefined };
  const character = find(play, id);
  if (!character) return NOT_FOUND;
  if (character.hidden) return refuse('character_hidden', `Reveal ${character.name} first.`);
  return { to: named(character) };
}

function takenFrom({ id, name, note }: Stack, count: number): Transfer {
  return { from: id, name, note, count };
}

/** Finds each a stack: the holder's own of the same name and note, or else a new one. */
function stacked(play: LootPlay, to: Holder, goods: Transfer[]): Transfer[] {
  const kindOf = ({ name = '', note = '' }: Goods) => `${name}\n${note}`;
  const stacks = new Map(stacksOf(play.state, to?.id ?? null).map((own) => [kindOf(own), own.id]));

  return goods.map((each) => {
    const into = stacks.get(kindOf(each)) ?? play.newId();
    stacks.set(kindOf(each), into);
    return { ...each, into };
  });
}

function refuseTooManyStacks(state: Loot): Outcome {
  if (stacksIn(state).length <= CAMPAIGN_LIMITS.stacks) return;
  const most = figure(CAMPAIGN_LIMITS.stacks);
  return refuse('too_many_stacks', `A table holds at most ${most} stacks of loot.`, 'limit');
}

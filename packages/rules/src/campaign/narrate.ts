import { listed } from '../encounter/wording.ts';
import type { Narration } from '../game/game.ts';
import { counted } from '../game/wording.ts';
import type { AwardEvent, LootEvent } from './schemas.ts';
import { describeGoods, STASH, withNote } from './wording.ts';

type Line = Omit<Narration, 'kind'>;

export function narrateLoot(event: LootEvent): Narration {
  const { goods } = event;
  const text = tellLoot(event, listed(goods.map(describeGoods)));
  const isAllSaid = goods.every((each) => text.includes(withNote(each)));
  return {
    kind: 'move',
    text,
    ...(!isAllSaid && { detail: goods.map(withNote) }),
    ...(event.type === 'reward.given' && { milestone: 'reward' }),
  };
}

function tellLoot(event: LootEvent, goods: string): string {
  if (event.type === 'reward.given') return `${event.to?.name ?? 'The party'} receives ${goods}`;

  const who = event.from?.name ?? 'The party';
  switch (event.type) {
    case 'loot.moved':
      if (!event.to) return `${who} leaves ${goods} in ${STASH}`;
      if (!event.from) return `${event.to.name} takes ${goods} from ${STASH}`;
      return `${who} gives ${goods} to ${event.to.name}`;
    case 'loot.used':
      return `${who} ${event.goods.some(({ name }) => name) ? 'uses' : 'spends'} ${goods}`;
    case 'loot.dropped':
      return `${who} drops ${goods}`;
  }
}

export function tellAward(event: AwardEvent): Line {
  const milestone = event.secret ? undefined : 'reward';
  if (event.type === 'level.reached') {
    const { character, level, chose = [] } = event;
    const choices = chose.length > 0 ? `, with ${chose.join(', ')}` : '';
    return { text: `${character.name} reaches level ${level}${choices}`, milestone };
  }

  const who = listed(event.who.map(({ name }) => name));
  const unit = event.type === 'points.awarded' ? 'point' : 'level';
  const amount = counted(Math.abs(event.amount), unit);
  return {
    text: event.amount > 0 ? `${amount} for ${who}` : `${amount} taken back from ${who}`,
    milestone,
  };
}

/** `terms` finishes "A check is called for, …". */
export function tellCall(task: string, terms: string): Line {
  return { text: `A check is called for, ${terms}${task && `: ${task}`}`, stage: 'show' };
}

import { listed } from '../encounter/wording.ts';
import { counted, figure } from '../game/wording.ts';
import type { Goods, Reward } from './schemas.ts';

export const STASH = 'the party stash';

/** "Rope", "3 × Potion" or "40 coins". */
export function describeGoods({ name, count }: Goods): string {
  if (name === undefined) return counted(count, 'coin');
  return count === 1 ? name : `${figure(count)} × ${name}`;
}

export function withNote(goods: Goods): string {
  return goods.note ? `${describeGoods(goods)}: ${goods.note}` : describeGoods(goods);
}

export function goodsIn({ items, coins }: Reward): Goods[] {
  return coins > 0 ? [...items, { count: coins }] : items;
}

/** "2 × Potion and 30 coins" */
export function describeReward(reward: Reward): string {
  return listed(goodsIn(reward).map(describeGoods));
}

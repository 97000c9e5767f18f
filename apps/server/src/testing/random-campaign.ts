/* What random players do between fights: loot, awards, checks, gear, duels and tournaments. */

import type { Loot } from '@roundkeeper/rules/campaign';
import type { AnyCommand, Author, Situation } from './random-content.ts';

type Choice = [weight: number, command: () => AnyCommand];

export const CAMPAIGNS: Record<string, Author> = {
  overlord(situation) {
    const { chance, view } = situation;
    const one = chance.pick(Object.values(view.game.characters));
    const [character, step] = [one?.id, String(view.step)];
    const result: unknown = Reflect.get(view.game, 'last')?.id;
    const sheet = one && Reflect.get(one, 'sheet');
    const trained = { ...sheet, jobOthers: (sheet?.jobOthers ?? 0) + 1 };
    const item: unknown = sheet?.gear[0]?.name;

    return chance.weighted<() => AnyCommand>([
      ...lootChoices(situation),
      [2, () => ({ type: 'levels.award', characters: [character], amount: 2 })],
      [2, () => ({ type: 'sheet.edit', character, base: sheet, sheet: trained })],
      [2, () => ({ type: 'check.set', challenge: { task: chance.line(), difficulty: 10 } })],
      [4, () => ({ type: 'check.answer', character })],
      [result ? 8 : 0, () => ({ type: 'gear.claim', by: character, step, result, item })],
      [result ? 4 : 0, () => ({ type: 'gear.overrule', character, result })],
    ])?.();
  },

  aym(situation) {
    const { chance, view } = situation;
    const characters = [chance.pick(Object.keys(view.game.characters))];
    return chance.weighted<() => AnyCommand>([
      ...lootChoices(situation),
      ...clubChoices(situation),
      [2, () => ({ type: 'points.award', characters, amount: 50 })],
      [2, () => ({ type: 'check.set', challenge: { task: chance.line(), target: 9 } })],
    ])?.();
  },
};

function clubChoices({ chance, view }: Situation): Choice[] {
  if (Reflect.get(view.game.rules, 'mode') !== 'chat') {
    return [[12, () => ({ type: 'rules.change', rules: { mode: 'chat' } })]];
  }
  const characters = Object.keys(view.game.characters);
  const pair = { character: chance.pick(characters), opponent: chance.pick(characters) };
  const format = chance.pick(['knockout', 'round-robin']);

  return [
    [2, () => ({ type: 'sheets.accept', characters })],
    [4, () => ({ type: 'duel.challenge', ...pair })],
    [2, () => ({ type: chance.oneIn(2) ? 'duel.accept' : 'duel.decline', ...pair })],
    [6, () => ({ type: 'tournament.open', format })],
    [4, () => ({ type: 'match.start', match: chance.below(3) })],
    [3, () => ({ type: 'tournament.forfeit', character: pair.character })],
    [1, () => ({ type: 'tournament.close' })],
    [1, () => ({ type: 'season.start' })],
  ];
}

function lootChoices({ chance, view }: Situation): Choice[] {
  const { loot = {}, characters }: Loot & { characters: object } = view.game;
  const to = chance.oneIn(3) ? undefined : chance.pick(Object.keys(characters));
  const stack = chance.pick(Object.keys(loot));
  const portion = { stack, count: 1 + chance.below(2) };
  const items = () => [{ name: chance.name(), note: chance.line(), count: 3 }];

  return [
    [4, () => ({ type: 'reward.give', to, items: items(), coins: chance.below(3) })],
    [stack ? 4 : 0, () => ({ type: 'loot.move', ...portion, to })],
    [stack ? 1 : 0, () => ({ type: 'loot.use', ...portion })],
    [stack ? 1 : 0, () => ({ type: 'loot.drop', ...portion })],
  ];
}

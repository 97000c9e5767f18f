import { refuse, type Id, type Refusal } from '@roundkeeper/protocol';
import { record, type FightPlay, type Hooks } from './hooks.ts';
import { compareRanks, rankAll } from './initiative.ts';
import { isStanding, underWay } from './sides.ts';
import type { Combatant, EncounterState, Fight, Rank } from './state.ts';

export const NO_FIGHT = refuse('no_fight', 'No fight is under way.');

export function runningFight(state: EncounterState): Fight | null {
  return underWay(state) ? state.fight : null;
}

export function firstStanding(state: EncounterState, order: Id[], from = 0): Id | null {
  return order.find((id, place) => place >= from && isStanding(state.characters[id])) ?? null;
}

/** Those who have had their turn this round, and the rest, from the active one onward. */
function split({ order, active }: Fight): [done: Id[], toCome: Id[]] {
  const place = active === null ? order.length : order.indexOf(active);
  return [order.slice(0, place), order.slice(place)];
}

function changeOrder(play: FightPlay, done: Id[], toCome: Id[]): void {
  const active = firstStanding(play.state, toCome);
  record(play, { type: 'order.changed', order: [...done, ...toCome], active });
}

export function insertByRank({ characters }: EncounterState, order: Id[], id: Id): Id[] {
  const rank = characters[id]?.rank;
  const slower = order.findIndex((other) => compareRanks(rank, characters[other]?.rank) < 0);
  const place = slower === -1 ? order.length : slower;
  return [...order.slice(0, place), id, ...order.slice(place)];
}

function combatantsOf({ characters }: EncounterState, ids: Id[]): Combatant[] {
  return ids.flatMap((id) => characters[id] ?? []);
}

/** Gives newcomers their places in a running fight. One whose place has passed acts next round. */
export function enterOrder(play: FightPlay, hooks: Hooks, ids: Id[]): void {
  const fight = runningFight(play.state);
  const newcomers = combatantsOf(play.state, ids).filter(
    ({ id, benched }) => !benched && !fight?.order.includes(id),
  );
  if (!fight || newcomers.length === 0 || fight.round === 0) return;

  const open = newcomers.filter(({ hidden }) => !hidden);
  const rivals = open.length > 0 ? combatantsOf(play.state, fight.order) : [];
  rankAll(play, hooks, [...rivals, ...newcomers], (combatant) =>
    combatant.rank ? undefined : hooks.initiative(combatant, play.state.rules),
  );
  if (open.length === 0) return;

  const order = open.reduce((so, { id }) => insertByRank(play.state, so, id), fight.order);
  record(play, { type: 'order.changed', order, active: fight.active });
}

/** Places somebody kept through an undo. One who has yet to roll waits for the next round. */
export function keepPlace(
  draft: EncounterState,
  kept: Combatant,
  initiative: ReturnType<Hooks['initiative']>,
  rolled: Rank = [],
): void {
  const fight = runningFight(draft);
  const score = typeof initiative === 'number' ? initiative : rolled[0];
  if (!fight || fight.round === 0 || kept.benched || score === undefined) return;

  kept.rank = [score, ...rolled.slice(1)];
  fight.order = insertByRank(draft, fight.order, kept.id);
}

/** Takes combatants out of the order. If one of them was acting, the next one acts. */
export function leaveOrder(play: FightPlay, ids: Id[]): void {
  const { fight } = play.state;
  if (!fight?.order.some((id) => ids.includes(id))) return;

  const stays = (id: Id) => !ids.includes(id);
  const [done, toCome] = split(fight);
  changeOrder(play, done.filter(stays), toCome.filter(stays));
}

/** Lets a combatant act now. Whoever was acting goes on afterwards. */
export function cutIn(play: FightPlay, id: Id): void {
  const fight = runningFight(play.state);
  if (!fight) return;

  const others = (other: Id) => other !== id;
  const [done, toCome] = split(fight);
  changeOrder(play, done.filter(others), [id, ...toCome.filter(others)]);
}

/** Moves the active turn down to the place of a lower score, for this round. */
export function moveDown(play: FightPlay, hooks: Hooks, score: number): void {
  const fight = runningFight(play.state);
  if (!fight?.active) return;

  const { active } = fight;
  const [done, toCome] = split(fight);
  rankAll(play, hooks, combatantsOf(play.state, toCome), ({ id }) =>
    id === active ? score : undefined,
  );
  changeOrder(play, done, insertByRank(play.state, toCome.slice(1), active));
}

/** Whoever has acted stays ahead of the rest for this round, so nobody gains or loses a turn. */
export function reorder(play: FightPlay, hooks: Hooks, order: Id[]): Refusal | undefined {
  const fight = runningFight(play.state);
  if (!fight) return NO_FIGHT;
  if (order.length !== fight.order.length || !fight.order.every((id) => order.includes(id))) {
    return refuse(
      'order_outdated',
      'The new order has to name everybody in the present one, once each.',
      'stale',
    );
  }

  const [done] = split(fight);
  changeOrder(
    play,
    order.filter((id) => done.includes(id)),
    order.filter((id) => !done.includes(id)),
  );
  tradeRolledRanks(play, hooks, combatantsOf(play.state, order));
}

/** Rolled initiative lasts all fight, so a new order holds only if the rolls change hands too. */
function tradeRolledRanks(play: FightPlay, hooks: Hooks, combatants: Combatant[]): void {
  const { rules } = play.state;
  const rolled = combatants.filter((each) => typeof hooks.initiative(each, rules) !== 'number');
  if (rolled.length === 0) return;

  // A veiled combatant's roll is secret, so it is not handed on: it shares its neighbour's score.
  const scores = rolled
    .flatMap(({ veiled, rank }) => (veiled ? [] : (rank?.[0] ?? 0)))
    .sort((a, b) => b - a);
  let score = scores[0] ?? 0;
  const ranks = rolled.map(({ id, name, veiled }, place) => {
    if (!veiled) score = scores.shift() ?? score;
    return { id, name, rank: [score, rolled.length - place] };
  });
  record(play, { type: 'initiative.ranked', ranks, rolls: [] });
}

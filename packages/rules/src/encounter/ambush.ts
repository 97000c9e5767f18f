import type { Id } from '@roundkeeper/protocol';
import { playWith, record, type FightPlay } from './hooks.ts';
import { compareRanks } from './initiative.ts';
import { firstStanding, insertByRank, leaveOrder } from './order.ts';
import { recordReveal } from './reveal.ts';
import { standingSides } from './sides.ts';
import type { Combatant, Rank } from './state.ts';

function ambushers({ state, leaving }: FightPlay): Combatant[] {
  return Object.values(state.characters).filter(
    ({ id, hidden, automatic, down, benched }) =>
      hidden && automatic && !down && !benched && !leaving?.includes(id),
  );
}

/**
 * A hidden foe that plays itself comes out as its turn arrives, and then takes it like any other.
 * The turn cannot wait for it while it is hidden, since everybody would see the wait.
 *
 * Gives `toCome`, with the first such foe in it if its place lies ahead of all those who stand there.
 */
export function withAmbusher(
  play: FightPlay,
  toCome: Id[],
  fits: (lurker: Combatant) => boolean = () => true,
): Id[] {
  const { characters } = play.state;
  const [first] = ambushers(play)
    .filter(fits)
    .sort((a, b) => compareRanks(a.rank, b.rank));
  if (!first || standingSides(play.state).length < 2) return toCome;

  const next = characters[firstStanding(play.state, toCome) ?? ''];
  if (next && compareRanks(first.rank, next.rank) >= 0) return toCome;

  recordReveal(play, [first]);
  return insertByRank(play.state, toCome, first.id);
}

/** As the active turn ends, or drops to the rank `later`, lets in an ambusher whose place is next. */
export function springAmbush(play: FightPlay, later?: Rank, except: Id[] = []): void {
  const { fight, characters } = play.state;
  const active = characters[fight?.active ?? ''];
  if (!fight || !active) return;

  const isBetween = ({ id, rank }: Combatant) =>
    !except.includes(id) &&
    compareRanks(rank, active.rank) >= 0 &&
    (!later || compareRanks(rank, later) < 0);
  const place = fight.order.indexOf(active.id) + 1;
  const waiting = fight.order.slice(place);
  const toCome = withAmbusher(play, waiting, isBetween);
  if (toCome.length === waiting.length) return;

  const order = [...fight.order.slice(0, place), ...toCome];
  record(play, { type: 'order.changed', order, active: active.id });
}

/** Takes combatants out of the order. If that ends a turn, an ambusher may have the next. */
export function withdraw(play: FightPlay, ids: Id[]): void {
  const active = play.state.fight?.active;
  leaveOrder(
    play,
    ids.filter((id) => id !== active),
  );
  if (!active || !ids.includes(active)) return;

  springAmbush(play, undefined, ids);
  leaveOrder(play, [active]);
}

/** The same play, in which these stay hidden as turns pass, since they will not get to take one. */
export function withoutAmbush(play: FightPlay, leaving: Id[]): FightPlay {
  return playWith(play, { leaving });
}

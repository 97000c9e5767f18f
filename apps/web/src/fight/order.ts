import type { Id } from '@roundkeeper/protocol';
import { isStanding, type EncounterView, type Seen } from '@roundkeeper/rules/encounter';

/** The turn order, with the hidden (whom only the GM's view has) where they would act. */
export function lineUp({ fight, characters }: EncounterView): Seen[] {
  if (!fight) return [];
  const line = fight.order.flatMap((id) => characters[id] ?? []);

  for (const lurker of Object.values(characters)) {
    const { hidden, benched, initiative } = lurker;
    if (!hidden || benched || initiative === undefined) continue;
    const slower = line.findIndex((other) => (other.initiative ?? 0) < initiative);
    line.splice(slower === -1 ? line.length : slower, 0, lurker);
  }
  return line;
}

/** The hidden whose place in the order is the one just before the active turn. */
export function dueFromHiding(view: EncounterView): Seen[] {
  const line = lineUp(view).filter(({ down }) => !down);
  const place = line.findIndex(({ id }) => id === view.fight?.active);
  if (!view.fight || place === -1) return [];

  const lastRound = view.fight.round > 1 ? line.slice(place) : [];
  const before = [...lastRound, ...line.slice(0, place)];
  return before.slice(before.findLastIndex(({ hidden }) => !hidden) + 1);
}

export function upNext({ fight, characters }: EncounterView): Id | undefined {
  if (!fight?.active) return;
  const place = fight.order.indexOf(fight.active);
  const coming = [...fight.order.slice(place + 1), ...fight.order.slice(0, place)];
  return coming.find((id) => isStanding(characters[id]));
}

export interface Side {
  name: string;
  members: Seen[];
  /** The viewer plays one of them. */
  isOwn: boolean;
}

/** The viewer's own side comes first, then the other players', then the foes'. */
export function sidesOf(combatants: Seen[], seat: Id | null): Side[] {
  const nearness = ({ members, isOwn }: Side) =>
    Number(isOwn) + Number(members.some(({ foe }) => !foe));

  return [...new Set(combatants.map(({ side }) => side))]
    .map((name) => {
      const members = combatants.filter(({ side }) => side === name);
      const isOwn = members.some(({ owner }) => owner !== null && owner === seat);
      return { name, members, isOwn };
    })
    .sort((a, b) => nearness(b) - nearness(a));
}

/** The most on one wing that get tall cards, and wide ones. */
const MOST_TALL = 2;
const MOST_WIDE = 5;

export interface Facing {
  near: Side[];
  far: Side[];
  /** How many stand on the fuller wing. */
  most: number;
  /** The cards that there is room for. */
  size: 'tall' | 'wide' | 'small';
}

/** A player's side has the near wing to itself. Foes with nobody to face yet keep to the far one. */
function nearCount(sides: Side[]): number {
  if (sides.length === 1 && sides[0]?.members.every(({ foe }) => foe)) return 0;
  return sides[0]?.isOwn ? 1 : Math.max(1, Math.floor(sides.length / 2));
}

/** Parts the sides into two wings. */
export function faceOff(sides: Side[]): Facing {
  const count = nearCount(sides);
  const [near, far] = [sides.slice(0, count), sides.slice(count)];

  const most = Math.max(
    ...[near, far].map((wing) => wing.flatMap(({ members }) => members).length),
  );
  if (most > MOST_WIDE) return { near, far, most, size: 'small' };
  return { near, far, most, size: most > MOST_TALL || sides.length > 2 ? 'wide' : 'tall' };
}

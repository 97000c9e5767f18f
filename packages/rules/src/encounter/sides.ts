import type { Id } from '@roundkeeper/protocol';
import type { Approver, Seen, SeenFight } from './seen.ts';

export const PARTY = 'Party';
export const FOES = 'Foes';

/** These functions read a state and a view alike. */
type Member = Omit<Seen, 'sheet' | 'approver'>;
interface Field<M> {
  characters: Record<Id, M>;
}

/** In the fight for all to see, fallen or not. Only these can be the target of a move. */
export function inTheOpen(combatant: Member): boolean {
  return !combatant.hidden && !combatant.benched;
}

export function isStanding(combatant: Member | undefined): boolean {
  return combatant !== undefined && !combatant.down && inTheOpen(combatant);
}

/** Those of other sides who can be attacked. */
export function enemiesOf<M extends Member>({ characters }: Field<M>, { side }: Member): M[] {
  return Object.values(characters).filter((other) => other.side !== side && isStanding(other));
}

/** Those of the same side, the fallen and the combatant itself included. */
export function alliesOf<M extends Member>({ characters }: Field<M>, { id, side }: Member): M[] {
  return Object.values(characters).filter(
    (other) => other.id === id || (other.side === side && inTheOpen(other)),
  );
}

export function standingSides({ characters }: Field<Member>): string[] {
  const sides: string[] = [];
  for (const combatant of Object.values(characters)) {
    if (isStanding(combatant) && !sides.includes(combatant.side)) sides.push(combatant.side);
  }
  return sides;
}

/** Whether a fight has begun and nobody has won it yet. */
export function underWay({ fight }: { fight: SeenFight | null }): boolean {
  return fight !== null && fight.outcome === undefined;
}

/** The seats that play against a combatant. */
export function opponentsOf({ characters }: Field<Member>, { side, owner }: Member): Id[] {
  const seats = Object.values(characters)
    .filter((other) => other.side !== side && inTheOpen(other))
    .flatMap((other) => (other.owner === null || other.owner === owner ? [] : [other.owner]));
  return [...new Set(seats)];
}

export function awaitsApproval(field: Field<Member>, combatant: Member, by: Approver): boolean {
  if (by === 'nobody' || combatant.approved) return false;
  if (by === 'gm') return true;
  return opponentsOf(field, combatant).some((seat) => !combatant.acceptedBy?.includes(seat));
}

import type { SeatView } from '@roundkeeper/rules/table';

export function roleOf({ gm, host }: SeatView): string {
  if (gm) return 'GM';
  return host ? 'Host' : 'Player';
}

/** A seat's name where only text will do. No player's name can end like this. */
export function nameAndRole({ name, gm }: SeatView): string {
  return gm && name !== 'GM' ? `${name} (GM)` : name;
}

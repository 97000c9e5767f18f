import type { SeatView } from '@roundkeeper/rules/table';

export function roleOf({ gm, host }: SeatView): string {
  if (gm) return 'GM';
  return host ? 'Host' : 'Player';
}

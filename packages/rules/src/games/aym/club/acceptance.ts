import type { Id } from '@roundkeeper/protocol';
import type { Approver } from '../../../encounter/seen.ts';

interface Vetted {
  owner: Id | null;
  approved?: true;
  acceptedBy?: Id[];
}

/** Whether a sheet cannot meet this seat's fighter until the seat has accepted it. */
export function awaitsSeat(fighter: Vetted, approver: Approver, seat: Id | null): boolean {
  if (approver !== 'opponents' || fighter.approved) return false;
  return seat !== null && seat !== fighter.owner && !fighter.acceptedBy?.includes(seat);
}

export function awaitsGm({ approved }: Vetted, approver: Approver): boolean {
  return approver === 'gm' && !approved;
}

import { id, refuse, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import { command, event, news, type TablePlay } from './define.ts';
import { nextGeneration } from './keys.ts';
import { commitToSeed, diceRevealed, proofOfSeed } from './seeds.ts';

const tokenHash = z.string();
const generation = z.int().nonnegative();

const sessionRestored = event(
  'session.restored',
  { id },
  {
    table(table, { id }) {
      table.restore = { id, settled: false };
    },
    narrate: () =>
      news('The table was restored from a backup. Any play since then is lost. The dice are new.'),
  },
);

const linksKept = event(
  'links.kept',
  {},
  {
    table({ restore }) {
      if (restore) restore.settled = true;
    },
  },
);

const linksRenewed = event(
  'links.renewed',
  { tokenHash, invites: z.object({ player: generation, spectator: generation }) },
  {
    table(table, { tokenHash, invites }) {
      for (const seat of Object.values(table.seats)) seat.tokenHash = seat.host ? tokenHash : '';
      table.returns = {};
      table.invites = invites;
      if (table.restore) table.restore.settled = true;
    },
    narrate: () => news('Every link was renewed. Seats are taken back with the new invite.'),
  },
);

/** A backup brings back seeds that players have seen since, and links that the host has ended. */
export const restoreEvents = [sessionRestored, linksKept, linksRenewed];

export const restoreCommands = [
  command(
    'session.restore',
    { id },
    {
      access: 'keys',
      internal: true,
      decide(play, { id }) {
        // Seeds derive from the last restore's id, so the old ones are read before it changes.
        const proofs = [proofOfSeed(play, false), proofOfSeed(play, true)];
        play.emit(sessionRestored.of({ id }));

        for (const proof of proofs) {
          play.emit(
            diceRevealed.of({
              speaker: play.sender,
              proof: { ...proof, restore: id },
              // The next seed was pledged before the backup, and may have been revealed after it.
              successor: commitToSeed(play, proof.secret, proof.index + 2),
              seenBy: proof.secret ? [] : 'all',
            }),
          );
        }
      },
    },
  ),
  command(
    'links.keep',
    {},
    {
      access: 'keys',
      decide(play) {
        const refusal = unlessHost(play);
        if (refusal) return refusal;
        if (play.table.restore?.settled !== false) {
          return refuse('no_restore_waiting', 'No restore is waiting for an answer.', 'stale');
        }
        play.emit(linksKept.of({}));
      },
    },
  ),
  command(
    'links.renew',
    { tokenHash },
    {
      access: 'keys',
      internal: true,
      decide(play, { tokenHash }) {
        const refusal = unlessHost(play);
        if (refusal) return refusal;

        const player = nextGeneration(play.table, 'player');
        const spectator = nextGeneration(play.table, 'spectator');
        play.emit(linksRenewed.of({ tokenHash, invites: { player, spectator } }));
      },
    },
  ),
];

/** Any other GM may be one whom the host had removed, and whom the restore has brought back. */
function unlessHost({ actor, table }: TablePlay): Refusal | undefined {
  if (actor.seat === null || table.seats[actor.seat]?.host) return undefined;
  return refuse('host_only', 'Only the host can keep or renew every link.', 'forbidden');
}

import { digest, id, name, refuse, salt, seedProof, type SeedProof } from '@roundkeeper/protocol';
import * as z from 'zod';
import { hashSeed } from '../dice/index.ts';
import { command, event, news, onlySender, type TablePlay } from './define.ts';
import { holdsKeys } from './holds-keys.ts';
import { seenBy, type Seed } from './state.ts';

const count = z.int().nonnegative();

/** What is published of a seed before its use. The seed stays with the server until it is retired. */
export const seedCommitment = z.object({ index: count, hash: digest, next: digest, first: count });
type SeedCommitment = z.infer<typeof seedCommitment>;

export function commitToSeed(play: TablePlay, secret: boolean, index: number): SeedCommitment {
  return {
    index,
    hash: hashSeed(play.seed(secret, index)),
    next: hashSeed(play.seed(secret, index + 1)),
    first: drawnSoFar(play, secret),
  };
}

export function unsalted(seed: SeedCommitment): Seed {
  return { ...seed, salts: [], saltedBy: [] };
}

export function proofOfSeed(play: TablePlay, secret: boolean): SeedProof {
  const { index, hash, salts, first } = play.table.seeds[secret ? 'secret' : 'open'];
  const rolls = drawnSoFar(play, secret) - first;
  return { secret, index, hash, seed: play.seed(secret, index), salts, rolls };
}

function drawnSoFar({ before }: TablePlay, secret: boolean): number {
  return before.ledger.drawn[secret ? 1 : 0];
}

const diceSalted = event(
  'dice.salted',
  { seat: id, salt },
  {
    table({ seeds }, { seat, salt }) {
      seeds.open.salts.push(salt);
      seeds.open.saltedBy.push(seat);
    },
  },
);

export const diceRevealed = event(
  'dice.revealed',
  { speaker: name, proof: seedProof, successor: seedCommitment, seenBy },
  {
    table({ seeds }, { proof, successor }) {
      seeds[proof.secret ? 'secret' : 'open'] = unsalted(successor);
    },
    narrate({ speaker, proof }) {
      const rolls = `${proof.rolls} ${proof.secret ? 'secret ' : ''}roll${proof.rolls === 1 ? '' : 's'}`;
      return { ...news(`${speaker} revealed the seed behind ${rolls}.`), proof };
    },
    seenBy: (event) => event.seenBy,
  },
);

export const seedEvents = [diceSalted, diceRevealed];

export const seedCommands = [
  command(
    'dice.salt',
    { salt: salt.shape.salt },
    {
      access: 'seat',
      decide(play, { salt }) {
        const { seat } = play.actor;
        const { saltedBy, first } = play.table.seeds.open;
        if (seat === null || saltedBy.includes(seat)) {
          return refuse('already_salted', 'This seat has salted the present seed already.');
        }
        const from = drawnSoFar(play, false) - first;
        play.emit(diceSalted.of({ seat, salt: { from, salt } }));
      },
    },
  ),
  command(
    'dice.reveal',
    { secret: z.boolean().default(false) },
    {
      access: 'seat',
      decide(play, { secret }) {
        const seat = play.table.seats[play.actor.seat ?? ''];
        if (secret && seat && !holdsKeys(seat)) {
          return refuse(
            'gm_only',
            'Only the GM can reveal the seed of the secret rolls.',
            'forbidden',
          );
        }

        const proof = proofOfSeed(play, secret);
        play.emit(
          diceRevealed.of({
            speaker: play.sender,
            proof,
            successor: commitToSeed(play, secret, proof.index + 1),
            seenBy: secret ? onlySender(play) : 'all',
          }),
        );
      },
    },
  ),
];

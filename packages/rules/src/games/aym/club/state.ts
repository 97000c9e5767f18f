import { id, name } from '@roundkeeper/protocol';
import * as z from 'zod';

const count = z.int().nonnegative();
export const named = z.object({ id, name });
export type Named = z.infer<typeof named>;

/** The feed entry at which a battle's replay begins. */
export const replay = z.string().regex(/^[\w-]+$/);

/** The loser gave it up halfway. */
const forfeit = z.literal(true).optional();

export const format = z.enum(['knockout', 'round-robin']);
export type Format = z.infer<typeof format>;

/** A fighter, the winner of an earlier match, or nobody, which gives the other a bye. */
const corner = z.union([id, z.object({ winnerOf: count }), z.null()]);
export type Corner = z.infer<typeof corner>;

/** A match of a tournament, as it was drawn. It goes by its place in the list. */
const fixture = z.object({ round: count, corners: z.tuple([corner, corner]) });
export type Fixture = z.infer<typeof fixture>;

export const draw = z.object({ format, entrants: z.array(named), fixtures: z.array(fixture) });

const tournament = draw.extend({
  /** The matches that were fought. Byes and forfeits follow from the rest. */
  results: z.array(z.object({ match: count, winner: id, rounds: count, replay, forfeit })),
  /** Those who have forfeited, the earliest first. */
  out: z.array(id),
  champion: id.optional(),
});
export type Tournament = z.infer<typeof tournament>;

const fighterRecord = z.object({
  wins: count,
  losses: count,
  draws: count,
  titles: count,
  /** Wins in duels, by opponent. */
  beat: z.record(id, count),
});
export type FighterRecord = z.infer<typeof fighterRecord>;

/** What a battle adds to the records. In a draw, nobody is among the winners. */
export const tally = z.object({ winners: z.array(id), others: z.array(id) });
export type Tally = z.infer<typeof tally>;

export const battle = z.object({
  replay,
  /** The side that won, or null for a draw. */
  winner: name.nullable(),
  /** The two who fought, if it was a duel: the winner first. */
  duel: z.array(name).optional(),
  fighters: count,
  rounds: count,
  forfeit,
});

const season = z.object({
  number: count,
  records: z.record(id, fighterRecord),
  /** The latest battles, oldest first. */
  battles: z.array(battle),
  /** Of the last battle, which an amendment can take back. */
  latest: tally.optional(),
});
export type Season = z.infer<typeof season>;

const challenge = z.object({ from: id, to: id });
export type Challenge = z.infer<typeof challenge>;

export const duel = z.object({
  /** Each fights on a side of its own, and then returns to its `team`, if it had one. */
  fighters: z.array(z.object({ id, name, side: name, team: name.optional() })),
  /** Its place in the tournament. */
  match: count.optional(),
});

/** All are optional, so that a table which never duels stores nothing for them. */
export const clubFields = {
  challenges: z.array(challenge).optional(),
  duel: duel.optional(),
  tournament: tournament.optional(),
  season: season.optional(),
  /** Of the chat battle that began last. */
  replay: replay.optional(),
};

import type { Id } from '@roundkeeper/protocol';
import type { Corner, Fixture, Format } from './state.ts';

/** Who meets whom, given at least two fighters, the top seed first. */
export function drawFixtures(format: Format, seeds: Id[]): Fixture[] {
  return format === 'knockout' ? knockout(seeds) : roundRobin(seeds);
}

/** The top seeds get the byes, and the first two can meet only in the final. */
function knockout(seeds: Id[]): Fixture[] {
  let places = [0];
  while (places.length < seeds.length) {
    const last = places.length * 2 - 1;
    places = places.flatMap((seed) => [seed, last - seed]);
  }

  const fixtures: Fixture[] = [];
  let corners: Corner[] = places.map((seed) => seeds[seed] ?? null);
  for (let round = 1; corners.length > 1; round++) {
    const winners: Corner[] = [];
    for (let at = 0; at < corners.length; at += 2) {
      winners.push({ winnerOf: fixtures.length });
      fixtures.push({ round, corners: [corners[at] ?? null, corners[at + 1] ?? null] });
    }
    corners = winners;
  }
  return fixtures;
}

/** The circle method: one stays put while the rest rotate, so nobody fights twice in a round. */
function roundRobin(seeds: Id[]): Fixture[] {
  const circle = seeds.length % 2 === 0 ? [...seeds] : [null, ...seeds];
  const fixtures: Fixture[] = [];

  for (let round = 1; round < circle.length; round++) {
    for (let at = 0; at < circle.length / 2; at++) {
      const [one, other] = [circle[at], circle.at(-1 - at)];
      if (one && other) fixtures.push({ round, corners: [one, other] });
    }
    circle.splice(1, 0, ...circle.splice(-1));
  }
  return fixtures;
}

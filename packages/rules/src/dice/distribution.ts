/** The exact odds of a whole number: `chances[i]` is the chance that it is `least + i`. */
export interface Distribution {
  least: number;
  chances: readonly number[];
}

/** One fair die, with each face worth itself or whatever `worth` makes of it. */
export function die(sides: number, worth = (face: number) => face): Distribution {
  const values = Array.from({ length: sides }, (_, index) => worth(index + 1));
  const least = Math.min(...values);
  const ways = new Array<number>(Math.max(...values) - least + 1).fill(0);
  for (const value of values) ways[value - least] = (ways[value - least] ?? 0) + 1;
  return { least, chances: ways.map((count) => count / sides) };
}

/** The sum of `count` independent throws. None add up to a certain 0. */
export function repeated(one: Distribution, count: number): Distribution {
  let sum: Distribution = { least: 0, chances: [1] };
  for (let thrown = 0; thrown < count; thrown++) sum = added(one, sum);
  return sum;
}

function added(few: Distribution, many: Distribution): Distribution {
  const chances = new Array<number>(few.chances.length + many.chances.length - 1).fill(0);
  for (const [shift, chance] of few.chances.entries()) {
    if (chance === 0) continue;
    for (let index = 0; index < many.chances.length; index++) {
      chances[shift + index] = (chances[shift + index] ?? 0) + chance * (many.chances[index] ?? 0);
    }
  }
  return { least: few.least + many.least, chances };
}

/** The average of the number, or of whatever `worth` makes of it. */
export function meanOf({ least, chances }: Distribution, worth = (value: number) => value): number {
  return chances.reduce(
    (mean, chance, index) => (chance === 0 ? mean : mean + chance * worth(least + index)),
    0,
  );
}

export function chanceOf(distribution: Distribution, holds: (value: number) => boolean): number {
  return meanOf(distribution, (value) => (holds(value) ? 1 : 0));
}

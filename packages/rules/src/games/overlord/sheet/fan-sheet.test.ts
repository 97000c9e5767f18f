import { describe, expect, it } from 'vitest';
import { fromFanGenerator } from './fan-sheet.ts';
import { sheet } from './sheet.ts';

const fan = {
  RomajiName1: 'Orla',
  RomajiName2: 'Thistledown',
  Epithet1: 'Queen of',
  Epithet2: 'Small Hours',
  Epithet3: '[missing]',
  Position1: 'Night watch',
  Residence1: 'The belfry',
  AlignmentText: 'Neutral',
  KarmaValue: -50,
  RaceType: 'Heteromorphic',
  RaceClass1: 'Owlkin',
  RaceLevel1: 15,
  RaceClass2: 'Click to edit',
  RaceLevel2: 0,
  JobClass1: 'Seer',
  JobLevel1: 10,
  TotalRaceLevels: 40,
  TotalJobLevels: 60,
  HP: 60,
  MP: 120,
  PhysicalAttack: 30,
  PhysicalDefense: 70,
  Agility: 90,
  MagicAttack: 100,
  MagicDefense: 85,
  Resistance: 80,
  Special: 97,
};
const read = (json: unknown) => ({ sheet: sheet.parse(fromFanGenerator(json)?.sheet) });
const rewritten = (change: (key: string, value: unknown) => [string, unknown]) =>
  Object.fromEntries(Object.entries(fan).map(([key, value]) => change(key, value)));

describe("the fan generator's JSON", () => {
  it('imports with Others as the total less the named levels, and without placeholders', () => {
    expect(read(fan)).toMatchObject({
      sheet: {
        name: 'Orla Thistledown',
        epithet: 'Queen of Small Hours',
        karma: -50,
        race: 'heteromorph',
        stats: { hp: 60, mp: 120, physAtk: 30, physDef: 70, evasion: 90, special: 97 },
        racialClasses: [{ name: 'Owlkin', level: 15 }],
        racialOthers: 25,
        jobClasses: [{ name: 'Seer', level: 10 }],
        jobOthers: 50,
      },
    });
  });

  it('reads the same however it is spelt and saved', () => {
    const clean = read(fan);
    expect(read(rewritten((key, value) => [key.replace('Romaji', 'Romanji'), value]))).toEqual(
      clean,
    );
    expect(read(rewritten((key, value) => [key.toLowerCase(), ` ${value} `]))).toEqual(clean);
  });

  it('names each field that it cannot read', () => {
    expect(fromFanGenerator({ ...fan, HP: 'lots', Special: undefined })?.faults).toEqual([
      { field: 'HP', cause: 'HP is “lots”, but must be a whole number.' },
      { field: 'Special', cause: 'Special is missing. Fill it in.' },
    ]);
  });

  it.each(['KarmaValue', 'JobLevel1', 'TotalRaceLevels'])(
    'does not take a null %s for 0',
    (field) => {
      expect(fromFanGenerator({ ...fan, [field]: null })?.faults).toEqual([
        { field, cause: `${field} is “null”, but must be a whole number.` },
      ]);
    },
  );

  it('passes over a null in text, and in a class row that is not used', () => {
    const sparse = { ...fan, Position2: null, JobClass2: null, JobLevel2: null };
    expect(fromFanGenerator(sparse)).toEqual(fromFanGenerator(fan));
  });

  it.each([null, 5, [fan], { name: 'Vex' }])('is not mistaken for another file (%#)', (json) => {
    expect(fromFanGenerator(json)).toBeUndefined();
  });
});

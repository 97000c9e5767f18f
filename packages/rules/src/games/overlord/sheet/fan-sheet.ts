import type { ForeignSheet } from '../../../encounter/kit.ts';
import { levelsIn } from './derived.ts';
import type { NamedClass } from './sheet.ts';
import { STATS, type Race, type Stat } from './stats.ts';

const CLASS_ROWS = [1, 2, 3, 4, 5, 6, 7, 8];
const LONGEST_QUOTE = 20;

const STAT_KEYS: Record<Stat, string> = {
  hp: 'HP',
  mp: 'MP',
  physAtk: 'PhysicalAttack',
  physDef: 'PhysicalDefense',
  evasion: 'Agility',
  magAtk: 'MagicAttack',
  magDef: 'MagicDefense',
  resistance: 'Resistance',
  special: 'Special',
};

/** The generator's flat fields. It notes each one that it cannot read, and carries on. */
class FanFields {
  readonly faults: ForeignSheet['faults'] = [];
  readonly #values = new Map<string, string>();
  /** JSON writes null for a number that could not be read, so it is not one that was left blank. */
  readonly #nulls = new Set<string>();

  constructor(fields: object) {
    for (const [key, value] of Object.entries(fields)) {
      const written = typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
      const spelling = key
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\W_]/g, '')
        .replace('romanji', 'romaji');
      if (value === null) this.#nulls.add(spelling);
      const text = String(written ?? '').trim();
      // The generator shows "[missing]" in a box that was never filled in.
      if (text !== '' && text.toLowerCase() !== '[missing]') this.#values.set(spelling, text);
    }
  }

  text(...keys: string[]): string {
    const parts = keys.flatMap((key) => this.#values.get(key.toLowerCase()) ?? []);
    return parts.join(' ').replace(/\s+/g, ' ');
  }

  number(key: string, fallback?: number): number {
    const written = this.#written(key).normalize('NFKC').replace('−', '-');
    if (/^[+-]?\d+(\.00?)?$/.test(written)) return Number(written);
    if (written === '' && fallback !== undefined) return fallback;

    this.refuse(key, 'a whole number');
    return 0;
  }

  refuse(field: string, rule: string): void {
    const written = this.#written(field).slice(0, LONGEST_QUOTE);
    const complaint = written ? `is “${written}”, but must be ${rule}` : 'is missing. Fill it in';
    this.faults.push({ field, cause: `${field} ${complaint}.` });
  }

  #written(key: string): string {
    return this.#nulls.has(key.toLowerCase()) ? 'null' : this.text(key);
  }
}

/** Reads the fan generator's JSON into the shape of a sheet. It gives nothing for any other file. */
export function fromFanGenerator(json: unknown): ForeignSheet | undefined {
  if (typeof json !== 'object' || json === null) return;
  const fields = new FanFields(json);
  // A sheet of our own, with its stats typed at the top level, has a name where this one has none.
  const hasStats = Object.values(STAT_KEYS).some((key) => fields.text(key) !== '');
  if (!hasStats || (fields.text('Name') && !fields.text('RomajiName1', 'RomajiName2'))) return;

  const racial = classesIn(fields, 'Race');
  const job = classesIn(fields, 'Job');
  const race = raceIn(fields);
  const sheet = {
    name: fields.text('RomajiName1', 'RomajiName2') || 'Nameless',
    epithet: fields.text('Epithet1', 'Epithet2', 'Epithet3'),
    position: fields.text('Position1', 'Position2'),
    residence: fields.text('Residence1', 'Residence2'),
    alignment: fields.text('AlignmentText'),
    karma: fields.number('KarmaValue', 0),
    race,
    stats: Object.fromEntries(STATS.map((stat) => [stat, fields.number(STAT_KEYS[stat])])),
    racialClasses: racial.named,
    racialOthers: racial.others,
    jobClasses: job.named,
    jobOthers: job.others,
  };
  return { sheet, faults: fields.faults };
}

function classesIn(fields: FanFields, kind: 'Race' | 'Job') {
  const isUsed = (row: number) => fields.text(`${kind}Class${row}`, `${kind}Level${row}`) !== '';
  const named = CLASS_ROWS.filter(isUsed)
    .map((row): NamedClass => ({
      name: fields.text(`${kind}Class${row}`) || `${kind} class ${row}`,
      level: fields.number(`${kind}Level${row}`, 0),
    }))
    .filter(({ level }) => level !== 0);

  // Sheets are often saved with a total that was never brought up to date.
  const others = Math.max(0, fields.number(`Total${kind}Levels`, 0) - levelsIn(named));
  return { named, others };
}

function raceIn(fields: FanFields): Race {
  const written = fields.text('RaceType').normalize('NFKC');
  if (/hetero/i.test(written)) return 'heteromorph';
  if (/demi/i.test(written)) return 'demihuman';
  if (written !== '' && !/human/i.test(written)) {
    fields.refuse('RaceType', 'one of: Humanoid, Demi-human, Heteromorph');
  }
  return 'humanoid';
}

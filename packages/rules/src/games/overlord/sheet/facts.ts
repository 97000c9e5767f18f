import { freeText, type Fact } from '../../../encounter/facts.ts';
import { describeMove } from '../wording.ts';
import type { NamedClass, Sheet } from './sheet.ts';
import { KNACK_NAMES, RACE_NAMES, STAT_NAMES, STATS } from './stats.ts';

export function factsOf(sheet: Sheet): Fact[] {
  return [
    ...STATS.map((stat) => ({ label: STAT_NAMES[stat], value: String(sheet.stats[stat]) })),
    ...(sheet.minion ? [{ label: 'Minion', value: 'short Vitality' }] : []),
    ...classFacts('Job', sheet.jobClasses, sheet.jobOthers),
    ...classFacts('Racial', sheet.racialClasses, sheet.racialOthers),
    ...sheet.gear.map(({ name, stat }) => ({
      label: `Gear ${name}`,
      value: `helps ${STAT_NAMES[stat]}`,
    })),
    ...sheet.moves.map((move) => ({
      label: `Move ${move.name}`,
      value: `${move.cost} mana. ${describeMove(move)}`,
    })),
    { label: 'Race', value: RACE_NAMES[sheet.race], cosmetic: true },
    { label: 'Karma', value: String(sheet.karma), cosmetic: true },
    ...freeText('Epithet', sheet.epithet),
    ...freeText('Position', sheet.position),
    ...freeText('Residence', sheet.residence),
    ...freeText('Alignment', sheet.alignment),
  ];
}

function classFacts(kind: string, classes: NamedClass[], others: number): Fact[] {
  const named = classes.map(({ name, level, knack }) => ({
    label: `${kind} class ${name}`,
    value: `level ${level}${knack ? `, doubled for ${KNACK_NAMES[knack]}` : ''}`,
  }));
  return [...named, { label: `${kind} Others`, value: String(others) }];
}

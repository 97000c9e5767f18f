import { freeText, type Fact } from '../../../encounter/facts.ts';
import { counted } from '../../../game/index.ts';
import { defenceAgainst, REACH, type Strike } from '../attack/strike.ts';
import { STAT_NAMES } from '../wording.ts';
import type { CustomMove, Effect, NamedClass, Sheet } from './sheet.ts';
import { KNACK_NAMES, RACE_NAMES, STATS } from './stats.ts';

export function factsOf(sheet: Sheet): Fact[] {
  return [
    ...STATS.map((stat) => ({ label: STAT_NAMES[stat], value: String(sheet.stats[stat]) })),
    ...(sheet.minion ? [{ label: 'Minion', value: 'short Vitality' }] : []),
    ...classFacts('Job', sheet.jobClasses, sheet.jobOthers),
    ...classFacts('Racial', sheet.racialClasses, sheet.racialOthers),
    ...sheet.gear.map(({ name, stat }) => ({
      label: `Gear ${name}`,
      value: stat ? `helps ${STAT_NAMES[stat]}` : 'helps when claimed',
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

export function describeMove(move: CustomMove): string {
  if (move.kind === 'summon') {
    const { name, level, archetype } = move.creature;
    return `A Special check that summons ${name}, a level-${level} ${archetype}`;
  }
  if (move.kind === 'action') {
    return `A Special check${move.effect ? ` that gives ${lasting(move.effect)}` : ''}`;
  }
  return describeStrike(move);
}

export function describeStrike(strike: Strike): string {
  const { stat, reach = 'one', avoid = 'evasion', effect } = strike;
  const meets = `${STAT_NAMES[avoid]} and ${STAT_NAMES[defenceAgainst(strike)]}`;
  const gives = effect ? `, giving ${lasting(effect)}` : '';
  return `${REACH[reach].name}: ${STAT_NAMES[stat]} against ${meets}${gives}`;
}

function lasting({ name, rounds }: Effect): string {
  return `${name} for ${counted(rounds, 'round')}`;
}

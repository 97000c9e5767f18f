import { freeText, type Fact } from '../../../encounter/facts.ts';
import { counted, figure } from '../../../game/wording.ts';
import { diceCount } from '../wording.ts';
import { describeItem, extrasOf } from './abilities.ts';
import { maxHp, pointsIn, statDice } from './points.ts';
import { RANKS } from './ranks.ts';
import { ROLES } from './roles.ts';
import { PROFILE_NAMES, PROFILE_PARTS, type Ability, type Item, type Sheet } from './sheet.ts';
import { POINTS_PER_DIE, STAT_NAMES, STATS, type Stat } from './stats.ts';

export function factsOf(sheet: Sheet): Fact[] {
  return [
    ...freeText('Class', sheet.class),
    { label: 'Role', value: ROLES[sheet.role].name },
    ...STATS.map((stat) => ({ label: STAT_NAMES[stat], value: poolOf(sheet, stat) })),
    { label: 'Physical reach', value: sheet.reach.physical },
    { label: 'Magical reach', value: sheet.reach.magical },
    ...sheet.abilities.flatMap(abilityFacts),
    ...sheet.skills.map(({ name, stat, ranks }) => ({
      label: `Skill ${name}`,
      value: `${counted(ranks, 'rank')} on ${STAT_NAMES[stat]}`,
    })),
    ...sheet.inventory.flatMap(itemFacts),
    ...PROFILE_PARTS.flatMap((part) => freeText(PROFILE_NAMES[part], sheet.profile[part])),
  ];
}

function poolOf(sheet: Sheet, stat: Stat): string {
  const pool = stat === 'hp' ? figure(maxHp(sheet)) : diceCount(statDice(sheet, stat));
  const spare = pointsIn(sheet, stat) % POINTS_PER_DIE;
  return spare === 0 ? pool : `${pool} and ${counted(spare, 'spare point')}`;
}

function abilityFacts(ability: Ability): Fact[] {
  const { name, rank, cost, kind, reach, note } = ability;
  const traits = [RANKS[rank].name, kind, reach, counted(cost, 'point'), ...extrasOf(ability)];
  return [
    { label: `Ability ${name}`, value: traits.join(', ') },
    ...freeText(`Note on ${name}`, note),
  ];
}

function itemFacts(item: Item): Fact[] {
  const { name, count, kind, note } = item;
  return [
    { label: `Item ${name}`, value: `${count} × ${describeItem(item)}`, cosmetic: kind === 'gear' },
    ...freeText(`Note on ${name}`, note),
  ];
}

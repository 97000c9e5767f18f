import { listed } from '../../../encounter/index.ts';
import { counted } from '../../../game/index.ts';
import { avoidanceAgainst, damageTerms } from '../checks/blow.ts';
import { degrees } from '../checks/check.ts';
import { isVeiled } from '../results.ts';
import type { Attack, Names, Swing } from '../schemas/result.ts';
import { STAT_NAMES } from '../sheet/stats.ts';
import { term } from '../wording.ts';
import { blowsOf, type Amended } from './blows.ts';

/** "Vex hits the Bone Knight for 14" */
export function tellAttack(attack: Attack, names: Names): string {
  const told = attack.swings.map((swing) => tellSwing(attack, swing, names)).join(', then ');
  return attack.move ? `${attack.move}: ${told}` : told;
}

function tellSwing({ by, resisted }: Attack, { targets }: Swing, names: Names): string {
  const hits: string[] = [];
  const avoiders: string[] = [];
  for (const { id, outcome } of targets) {
    if (outcome === 'avoided') avoiders.push(`${names[id]}`);
    else if (outcome !== 'miss') hits.push(`${names[id]} for ${outcome}`);
  }
  if (hits.length + avoiders.length === 0) {
    return `${names[by]} misses ${listed(targets.map(({ id }) => `${names[id]}`))}`;
  }

  const [one, several] = resisted ? ['resists', 'resist'] : ['dodges', 'dodge'];
  const avoided = `${listed(avoiders)} ${avoiders.length === 1 ? one : several}`;
  if (hits.length === 0) return `${avoided} ${names[by]}'s attack`;
  return `${names[by]} hits ${listed(hits)}${avoiders.length > 0 ? `, but ${avoided}` : ''}`;
}

/** The arithmetic, less whatever turns on the numbers of a veiled foe. */
export function attackDetail(attack: Attack, names: Names): string[] {
  const lines: string[] = [];
  const blows = blowsOf(attack, 0);
  const byVeiled = isVeiled(attack, attack.by);

  for (const [place, each] of blows.entries()) {
    const { swing, target } = each;
    if (!byVeiled && blows[place - 1]?.swing !== swing) lines.push(attackLine(attack, each));
    if (target.outcome === 'miss') continue;

    const whose = blows.length > 1 ? `${names[target.id]}: ` : '';
    const veiled = isVeiled(attack, target.id);
    if (!veiled && !byVeiled) lines.push(whose + avoidLine(attack, each));
    if (!byVeiled && target.outcome !== 'avoided') lines.push(whose + damageLine(each, veiled));
  }
  return lines;
}

function attackLine({ stat }: Attack, { blow, rolled, target }: Amended): string {
  const verdict =
    target.outcome === 'miss'
      ? 'not under'
      : counted(degrees(rolled.attack, blow.attack, blow.row), 'degree');
  return `${STAT_NAMES[stat]} ${blow.attack}, rolled ${term(rolled.attack)}: ${verdict}`;
}

function avoidLine({ resisted }: Attack, { blow, rolled, target }: Amended): string {
  const lost = blow.avoidance - avoidanceAgainst(blow, rolled.attack);
  const stat = `${resisted ? 'Resistance' : 'Evasion'} ${term(blow.avoidance)}`;
  const lowered = lost > 0 ? `${stat} - ${lost}` : stat;
  if (rolled.avoid === undefined) return `${lowered}: no chance`;
  const verdict = target.outcome === 'avoided' ? 'avoided' : 'not under';
  return `${lowered}, rolled ${term(rolled.avoid)}: ${verdict}`;
}

function damageLine({ blow, rolled: { damage = 0 }, target }: Amended, veiled: boolean): string {
  const { bonus, soak } = damageTerms(blow);
  const sum = `Damage ${term(damage)} + ${term(bonus)}`;
  if (veiled) return `${sum}, less its defence`;

  const total = damage + bonus - soak;
  const floored = total === target.outcome ? '' : `, raised to ${target.outcome}`;
  return `${sum} - ${term(soak)} = ${term(total)}${floored}`;
}

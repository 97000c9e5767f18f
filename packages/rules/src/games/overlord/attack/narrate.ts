import { listed } from '../../../encounter/wording.ts';
import { counted } from '../../../game/index.ts';
import { isVeiled, shiftOn } from '../results.ts';
import type { Working } from '../schemas/events.ts';
import type { Attack, Names, Swing, Target } from '../schemas/result.ts';
import { STAT_NAMES, term } from '../wording.ts';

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

/** One swing at one target. */
interface Step {
  attack: Attack;
  index: number;
  swing: Swing;
  target: Target;
  working: Working;
}

/** The arithmetic, less whatever turns on the numbers of a veiled foe. */
export function attackDetail(attack: Attack, names: Names, workings: Working[]): string[] {
  if (isVeiled(attack, attack.by)) return [];

  const steps = stepsOf(attack, workings);
  const lines: string[] = [];
  for (const [place, step] of steps.entries()) {
    const { index, target } = step;
    if (steps[place - 1]?.index !== index) lines.push(attackLine(step));
    if (target.outcome === 'miss') continue;

    const whose = steps.length > 1 ? `${names[target.id]}: ` : '';
    const veiled = isVeiled(attack, target.id);
    if (!veiled) lines.push(whose + avoidLine(step));
    if (target.outcome !== 'avoided') lines.push(whose + damageLine(step, veiled));
  }
  return lines;
}

function stepsOf(attack: Attack, workings: Working[]): Step[] {
  const steps: Step[] = [];
  for (const [index, swing] of attack.swings.entries()) {
    for (const target of swing.targets) {
      const working = workings[steps.length];
      if (working) steps.push({ attack, index, swing, target, working });
    }
  }
  return steps;
}

function attackLine({ attack, index, swing, target, working: { degrees } }: Step): string {
  const stat = attack.attack + shiftOn(attack, 'attackStat', index);
  const roll = swing.roll + shiftOn(attack, 'attackRoll', index);
  const verdict = target.outcome === 'miss' ? 'not under' : counted(degrees, 'degree');
  return `${STAT_NAMES[attack.stat]} ${stat}, rolled ${term(roll)}: ${verdict}`;
}

function avoidLine({ attack, index, target, working: { lowered } }: Step): string {
  const avoidance = target.avoidance + shiftOn(attack, 'avoidStat', index, target.id);
  const stat = `${attack.resisted ? 'Resistance' : 'Evasion'} ${term(avoidance)}`;
  const left = lowered > 0 ? `${stat} - ${lowered}` : stat;
  if (target.avoidRoll === undefined) return `${left}: no chance`;

  const roll = target.avoidRoll + shiftOn(attack, 'avoidRoll', index, target.id);
  return `${left}, rolled ${term(roll)}: ${target.outcome === 'avoided' ? 'avoided' : 'not under'}`;
}

function damageLine({ attack, index, swing, target, working }: Step, veiled: boolean): string {
  const { bonus, soak } = working;
  if (veiled && (target.ownDamage ?? swing.secretDamage)) {
    return `Damage: a secret roll + ${term(bonus)}, less its defence`;
  }

  const roll = (target.damageRoll ?? swing.damageRoll ?? 0) + shiftOn(attack, 'damageRoll', index);
  const sum = `Damage ${term(roll)} + ${term(bonus)}`;
  if (veiled) return `${sum}, less its defence`;

  const total = roll + bonus - soak;
  const floored = total === target.outcome ? '' : `, raised to ${target.outcome}`;
  return `${sum} - ${term(soak)} = ${term(total)}${floored}`;
}

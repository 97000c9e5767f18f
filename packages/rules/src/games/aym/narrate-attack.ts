import type { Roll } from '@roundkeeper/protocol';
import { gainText, impactOf, listed } from '../../encounter/wording.ts';
import type { Narration, Sight } from '../../game/game.ts';
import type { Blow, EventOf, Pool } from './events.ts';
import type { Aim, Overkill, Sum } from './results.ts';
import { figure } from './wording.ts';

type Resolved = EventOf<'attack.resolved'>;

export function narrateAttack(event: Resolved, sight: Sight): Narration {
  const { by, attack, blows, skill, drain } = event;
  const sees = (pool: Pool) => sight === 'gm' || !pool.secret;
  const fallen = blows.filter(({ wound }) => wound.down).map(({ target }) => target.name);

  const rolls: Roll[] = [];
  for (const pool of [attack, ...blows.map(({ guard }) => guard), skill]) {
    if (pool?.roll && sees(pool)) rolls.push(pool.roll);
  }

  const impacts: Record<string, number> = {};
  for (const blow of blows) impacts[blow.target.id] = impactOf(blow.wound, 0 - dealt(blow), sight);
  const drained = drain ? impactOf(drain.wound, drain.amount, sight) : 0;
  if (drained > 0) impacts[by.id] = drained;

  const damage = blows.reduce((sum, blow) => sum + dealt(blow), 0);
  const isOverkill = blows.some((blow) => impacts[blow.target.id] !== 0 - dealt(blow));

  const recovery =
    drain && drained > 0
      ? `. ${by.name} recovers ${gainText(drain.wound, drain.amount, sight)}`
      : '';
  return {
    kind: 'move',
    text: headline(event, sees) + recovery + fallsText(fallen),
    by: by.id,
    detail: arithmetic(event, sees),
    rolls,
    impacts,
    ...withSums(sumsOf(event, rolls, sees), isOverkill ? { damage } : undefined),
    ...(fallen.length > 0 && { mark: 'fall' }),
  };
}

export function holdsSecret({ attack, blows, skill, drain }: Resolved): boolean {
  const isKeptBack = ({ guard, wound }: Blow) => guard.secret || wound.actual?.secret;
  return Boolean(
    attack.secret || skill?.secret || drain?.wound.actual?.secret || blows.some(isKeptBack),
  );
}

export function fallsText(fallen: string[]): string {
  if (fallen.length === 0) return '';
  return `. ${listed(fallen)} ${fallen.length === 1 ? 'goes' : 'go'} down`;
}

function dealt({ damage, extra }: Blow): number {
  return damage + extra;
}

function headline({ by, ability, blows }: Resolved, sees: (pool: Pool) => boolean): string {
  const subject = ability ? `${by.name}'s ${ability}` : by.name;
  const [only] = blows;
  if (!only) return `${subject} finds no target`;

  if (blows.length === 1 && only.damage === 0 && sees(only.guard)) {
    const verb = only.stance === 'dodge' ? 'dodges' : 'blocks';
    return `${only.target.name} ${verb} ${by.name}'s ${ability ?? 'attack'}`;
  }

  const hits = blows.filter(({ damage }) => damage > 0);
  const misses = blows.filter(({ damage }) => damage === 0);
  const clauses = [
    hits.length > 0 &&
      `hits ${listed(hits.map((blow) => `${blow.target.name} for ${figure(dealt(blow))}`))}`,
    misses.length > 0 && `misses ${listed(misses.map(({ target }) => target.name))}`,
  ];
  return `${subject} ${clauses.filter(Boolean).join(', but ')}`;
}

/** The ability's rank moves a dodge, and would give a veiled attacker's ability away. */
function sumsOf(
  { by, attack, dodge, blows, skill }: Resolved,
  rolls: Roll[],
  sees: (pool: Pool) => boolean,
): Sum[] {
  const placeOf = ({ roll }: Pool) => roll && { place: rolls.indexOf(roll) };
  const sums = blows
    .filter(({ stance, guard }) => stance === 'dodge' && sees(attack) && sees(guard))
    .map(({ target, guard, total }): Sum => ({
      ...placeOf(guard),
      label: 'Dodge',
      by: target.id,
      added: dodge,
      total,
    }));
  if (!skill || !sees(skill)) return sums;

  const { score, ranks } = skill;
  return [
    ...sums,
    { ...placeOf(skill), label: 'Skill', by: by.id, added: ranks, total: score + ranks },
  ];
}

export function withSums(
  all: Sum[],
  more?: { aim: Aim } | Overkill,
): Pick<Narration, 'modifiers' | 'data'> {
  const sums = all.filter(({ added }) => added !== 0);
  if (sums.length === 0) return more ? { data: more } : {};
  const modifiers = Object.fromEntries(sums.map(({ label, added }) => [label, added]));
  return { modifiers, data: { sums, ...more } };
}

function arithmetic(
  { kind, attack, dodge, blows, skill }: Resolved,
  sees: (pool: Pool) => boolean,
): string[] {
  const lines = sees(attack) ? [`The ${kind} attack scores ${figure(attack.score)}`] : [];

  for (const { target, stance, guard, total, damage } of blows) {
    if (!sees(guard)) continue;

    const meets = `${target.name} ${stance}s with ${figure(guard.score)}`;
    if (!sees(attack)) {
      lines.push(meets);
      continue;
    }
    const rank =
      stance === 'dodge' && dodge !== 0
        ? ` ${dodge < 0 ? '−' : '+'} ${Math.abs(dodge)} for rank`
        : '';
    const result = damage > 0 ? `${figure(damage)} damage` : 'no hit';
    lines.push(`${meets}${rank}: ${figure(attack.score)} against ${figure(total)}, ${result}`);
  }

  if (skill && sees(skill)) {
    const extra = Math.max(...blows.map((blow) => blow.extra));
    const check = `${skill.name}: ${figure(skill.score)} + ${skill.ranks} = ${figure(skill.score + skill.ranks)}`;
    lines.push(
      extra > 0 ? `${check} beats the guard, ${extra} more damage` : `${check} adds nothing`,
    );
  }
  return lines;
}

import { isFields, type FeedEntry, type Id, type Roll } from '@roundkeeper/protocol';
import { sumOf } from '../../dice/dice.ts';
import type { Step } from '../../dice/step.ts';
import { figure } from './wording.ts';

/** A pool that something was added to. It has a place among its entry's rolls unless it was empty. */
export interface Sum {
  place?: number;
  label: string;
  by: Id;
  added: number;
  total: number;
}

/** A feed entry's `data` is what this game's own narration put there. */
function hasSums(data: unknown): data is { sums: Sum[] } {
  return isFields(data) && Array.isArray(data.sums);
}

interface Totalled {
  roll: Roll;
  total: number;
  /** "7 + 3", if anything is added to the dice. */
  sum?: string;
}

/** What a skill check had to reach, where a target was set. */
export interface Aim {
  target: number;
  passed: boolean;
}

function hasAim(data: unknown): data is { aim: Aim } {
  return isFields(data) && isFields(data.aim);
}

/** All that an attack dealt, where that was more than the HP left to take. */
export interface Overkill {
  damage: number;
}

function isOverkill(data: unknown): data is Overkill {
  return isFields(data) && typeof data.damage === 'number';
}

/** The steps of an attack or a check. They are read off its entry, so they hold no secret. */
export function stepsOf(entry: FeedEntry): Step[] | undefined {
  if (entry.kind !== 'move' || entry.by === undefined || !entry.rolls) return undefined;
  if (entry.impacts) return attackSteps(entry, entry.impacts);

  const aim = hasAim(entry.data) ? entry.data.aim : undefined;
  const needs = aim ? `needs ${figure(aim.target)}` : 'higher is better';
  return totalsIn(entry).map((pool) => stepOf(pool, needs, aim?.passed));
}

function attackSteps(entry: FeedEntry, impacts: Record<Id, number>): Step[] {
  const pools = totalsIn(entry);
  const own = (label: string) => pools.find(({ roll }) => roll.label === label);
  const [attack, skill] = [own('Attack'), own('Skill')];
  const guards = pools.filter(({ roll }) => roll.by !== entry.by);

  const targets = Object.keys(impacts).filter((id) => id !== entry.by);
  const lost = (id: Id = '') => -(impacts[id] ?? 0);
  const dealt = targets.map(lost).filter((damage) => damage > 0);
  const lowest = Math.min(...guards.map(({ total }) => total));
  const areAllSeen = guards.length > 0 && guards.length === targets.length;
  const toBeat = areAllSeen ? `needs over ${figure(lowest)}` : 'must beat the guard';
  const toMatch = attack ? `needs ${figure(attack.total)}` : 'must match the attack';

  const steps: Step[] = attack ? [stepOf(attack, toBeat, dealt.length > 0)] : [];
  for (const guard of guards) {
    const { by } = guard.roll;
    steps.push({
      ...stepOf(guard, toMatch, lost(by) === 0),
      ...(targets.length > 1 && { of: by }),
    });
  }
  if (skill) steps.push(stepOf(skill, toBeat, areAllSeen ? skill.total > lowest : undefined));
  if (dealt.length > 0) {
    const taken = dealt.reduce((sum, damage) => sum + damage);
    const value = figure(isOverkill(entry.data) ? entry.data.damage : taken);
    steps.push({ label: 'Damage', value, ...(dealt.length > 1 && { note: 'in all' }) });
  }
  return steps;
}

function stepOf({ roll, total, sum }: Totalled, needs: string, made: boolean | undefined): Step {
  return {
    label: roll.label,
    ...(roll.faces.length > 0 && { roll }),
    value: figure(total),
    note: sum ? `${sum}, ${needs}` : needs,
    made,
  };
}

/** Each pool of a feed entry with what it came to. What is added counts even with no dice to join. */
function totalsIn(entry: FeedEntry): Totalled[] {
  const sums = hasSums(entry.data) ? entry.data.sums : [];
  const thrown = (entry.rolls ?? []).map((roll, at) =>
    totalled(
      roll,
      sums.find(({ place }) => place === at),
    ),
  );
  const empty = sums
    .filter(({ place }) => place === undefined)
    .map((each) => totalled({ label: each.label, by: each.by, sides: 1, faces: [] }, each));
  return [...thrown, ...empty];
}

function totalled(roll: Roll, sum: Sum | undefined): Totalled {
  const score = sumOf(roll, roll.countsFrom);
  if (!sum) return { roll, total: score };

  const { added, total } = sum;
  return {
    roll,
    total,
    sum: `${figure(score)} ${added < 0 ? '−' : '+'} ${figure(Math.abs(added))}`,
  };
}

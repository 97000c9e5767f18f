import type { Id } from '@roundkeeper/protocol';
import { listed } from '../../../encounter/index.ts';
import { percent } from '../../../game/index.ts';
import { blowsOf, damageTo, vitalityTaken, type Amended } from '../attack/blows.ts';
import { minimumDamage } from '../attack/strike.ts';
import { isTied, judged } from '../checks/attempts.ts';
import { oddsOf } from '../checks/blow.ts';

import { succeeds } from '../checks/check.ts';
import { vitalityOf } from '../fighter.ts';
import { isAttack, isVeiled } from '../results.ts';
import type { Attack, Check, Result, Spend } from '../schemas/result.ts';
import type { Field, Known } from '../types.ts';
import { withSpends } from './classes.ts';
import { damageAfterCuts, isCut } from './cuts.ts';
import { damageWith } from './rescue.ts';

/** What an amendment would do, as far as whoever holds the view can tell. */
export interface Prospect {
  /** "turns this into a miss" */
  says: string;
  /** How much better off the spender's side would be, in about points of damage. */
  gain: number;
  /** How many falls it is sure to settle in that side's favour, less those against. */
  fates?: number;
}

/** A fall, a success or a win counts for this much damage when amendments are ranked. */
const DECISIVE = 1_000;

/** Nothing, where a veiled foe's numbers decide. */
export function prospectOf(
  field: Field,
  by: Known,
  result: Result,
  spends: Spend[],
): Prospect | undefined {
  const changes = isAttack(result)
    ? attackChanges(field, by, result, spends)
    : checkChanges(field, by, result, spends);
  if (!changes) return;

  const says =
    changes.length > 0 ? listed([...new Set(changes.map(({ says }) => says))]) : 'changes nothing';
  const fates = changes.reduce((sum, { fates = 0 }) => sum + fates, 0);
  return { says, gain: totalGain(changes), fates };
}

function favour({ characters }: Field, by: Known, id: Id): number {
  return characters[id]?.side === by.side ? 1 : -1;
}

function attackChanges(field: Field, by: Known, attack: Attack, spends: Spend[]) {
  const amended = withSpends(attack, spends);
  const blows = blowsOf(amended, minimumDamage(field.rules)).filter(({ swing, target }) =>
    spends.some(({ of = target.id, swing: on = 0 }) => of === target.id && on === swing),
  );
  const targets = new Set(blows.map(({ target }) => target.id));
  if ([...targets].some((id) => isVeiled(attack, id))) return;
  if (isVeiled(attack, attack.by)) {
    if (!spends.every(isCut)) return;
    return [...targets].flatMap((id) => cutChanges(field, by, attack, spends, id));
  }

  const several = blows.length > 1;
  const harms: Prospect[] = [];
  const fates: Prospect[] = [];
  for (const id of targets) {
    const own = blows.filter(({ target }) => target.id === id);
    const changes = own.flatMap((blow) => blowChange(field, by, blow, several) ?? []);
    const moot = isMoot(field, attack, amended, id);
    harms.push(...changes.map(({ says, gain }) => ({ says, gain: moot ? 0 : gain })));

    const fate = !moot && fateChange(field, by, attack, amended, id);
    if (fate) fates.push(fate);
  }

  const isWordy = targets.size > 1 && new Set(harms.map(({ says }) => says)).size > 1;
  return isWordy
    ? [{ says: inAll(blows), gain: totalGain(harms) }, ...fates]
    : [...harms, ...fates];
}

function cutChanges(field: Field, by: Known, attack: Attack, cuts: Spend[], id: Id): Prospect[] {
  const target = field.characters[id];
  const was = damageTo(attack, id) ?? 0;
  const will = damageAfterCuts(attack, cuts, id, field.rules);
  if (!target || will === was) return [];

  const fates = favour(field, by, id);
  const cut = {
    says: `cuts the damage on ${target.name} from ${was} to ${will}`,
    gain: fates * (was - will),
  };
  const vitality = (vitalityOf(target, field.rules) ?? Infinity) + vitalityTaken(attack, id);
  if (was < vitality) return [cut];
  // It falls all the same, unless another class is added.
  if (will >= vitality) return [{ ...cut, gain: 0 }];
  return [cut, { says: `keeps ${target.name} up`, gain: fates * DECISIVE, fates }];
}

/** One total for a blow on several, whose changes would be too many to read one by one. */
function inAll(blows: Amended[]): string {
  let [was, will, isSure] = [0, 0, true];
  for (const { target, blow, rolled } of blows) {
    const { hit, meanDamage } = oddsOf(blow, rolled);
    was += typeof target.outcome === 'number' ? target.outcome : 0;
    will += meanDamage;
    isSure &&= hit === 0 || (hit === 1 && rolled.damage !== undefined);
  }
  const total = `${isSure ? '' : 'about '}${Math.round(will)}`;
  return `${will > was ? 'raises' : 'cuts'} the total damage from ${was} to ${total}`;
}

function totalGain(changes: Prospect[]): number {
  return changes.reduce((sum, { gain }) => sum + gain, 0);
}

/** Whether a target falls with the amendment as surely as it does without. */
function isMoot(field: Field, attack: Attack, amended: Attack, id: Id): boolean {
  const target = field.characters[id];
  if (!target || !(target.down || attack.falling?.includes(id))) return false;
  const vitality = (vitalityOf(target, field.rules) ?? 0) + vitalityTaken(attack, id);
  return damageWith('good', amended, id, field.rules) >= vitality;
}

function blowChange(
  field: Field,
  by: Known,
  each: Amended,
  several: boolean,
): Prospect | undefined {
  const { target, blow, rolled } = each;
  const { hit, meanDamage } = oddsOf(blow, rolled);
  const wasHit = typeof target.outcome === 'number';
  const was = wasHit ? Number(target.outcome) : 0;
  if (hit === Number(wasHit) && meanDamage === was) return;

  const name = field.characters[target.id]?.name;
  const gain = favour(field, by, target.id) * (was - meanDamage + (Number(wasHit) - hit) / 2);
  const telling = (says: string) => ({ says, gain });
  const on = several ? ` on ${name}` : '';

  if (!succeeds(rolled.attack, blow.attack)) return telling('turns this into a miss');
  if (hit === 0) return telling(`lets ${name} avoid it`);
  if (hit < 1 && wasHit) return telling(`gives ${name} a ${percent(1 - hit)} chance to avoid it`);
  if (hit < 1) return telling(`gives a ${percent(hit)} chance of a hit${on}`);
  if (wasHit) {
    return telling(
      `${meanDamage > was ? 'raises' : 'cuts'} the damage${on} from ${was} to ${meanDamage}`,
    );
  }
  const damage = rolled.damage === undefined ? `about ${Math.round(meanDamage)}` : meanDamage;
  return telling(`turns this into a hit${on} for ${damage}`);
}

function fateChange(field: Field, by: Known, attack: Attack, amended: Attack, id: Id) {
  const target = field.characters[id];
  const left = target && vitalityOf(target, field.rules);
  if (!target || left === undefined) return;

  const vitality = left + vitalityTaken(attack, id);
  const fates = favour(field, by, id);
  const gain = fates * DECISIVE;
  if ((damageTo(attack, id) ?? 0) >= vitality) {
    const saved = damageWith('bad', amended, id, field.rules) < vitality;
    return saved ? { says: `keeps ${target.name} up`, gain, fates } : undefined;
  }
  const felled = damageWith('good', amended, id, field.rules) >= vitality;
  return felled ? { says: `fells ${target.name}`, gain: -gain, fates: -fates } : undefined;
}

function checkChanges(
  field: Field,
  by: Known,
  check: Check,
  spends: Spend[],
): Prospect[] | undefined {
  const turnsOn = check.opposed
    ? check.attempts.map(({ id }) => id)
    : spends.map(({ of }) => of ?? '');
  if (turnsOn.some((id) => isVeiled(check, id))) return;

  const after = judged(withSpends(check, spends));
  const nameOf = (id: Id) => field.characters[id]?.name;
  if (check.opposed) {
    const [before, winner] = [check.opposed.winner, after.opposed?.winner ?? null];
    // In a contest between allies, each is out for themselves.
    const isEntrant = check.attempts.some(({ id }) => id === by.id);
    const worth = (id: Id | null) => {
      if (id === null) return 0;
      return isEntrant && id !== by.id ? -1 : favour(field, by, id);
    };
    const gain = (worth(winner) - worth(before)) * DECISIVE;

    if (isTied(after)) return [{ says: 'makes it a tie, to be rolled again', gain }];
    if (winner === before) return [];
    return [{ says: winner ? `wins it for ${nameOf(winner)}` : 'leaves nobody the winner', gain }];
  }
  return after.attempts
    .filter(({ id, success }, i) => turnsOn.includes(id) && success !== check.attempts[i]?.success)
    .map(({ id, success }) => ({
      says: `turns ${nameOf(id)}'s roll into a ${success ? 'success' : 'failure'}`,
      gain: favour(field, by, id) * (success ? DECISIVE : -DECISIVE),
    }));
}

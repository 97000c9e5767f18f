import { listed } from '../../../encounter/wording.ts';
import { amended, isVeiled } from '../results.ts';
import type { Check, Names } from '../schemas/result.ts';
import { STAT_NAMES, term } from '../wording.ts';

export function tellCheck(check: Check, names: Names, grade: string | undefined): string {
  const told = verdictOf(check, names, grade);
  const tried = check.move ?? check.what;
  return tried ? `${tried}: ${told}` : told;
}

function verdictOf(
  { attempts, opposed, special }: Check,
  names: Names,
  grade: string | undefined,
): string {
  const named = (who: { id: string }[]) => listed(who.map(({ id }) => `${names[id]}`));
  if (opposed) {
    const losers = named(attempts.filter(({ id }) => id !== opposed.winner));
    if (opposed.winner === null) return `${losers} both fail, and nobody wins`;
    return `${names[opposed.winner]} wins against ${losers}`;
  }

  const [only] = attempts;
  if (only && attempts.length === 1) {
    const article = only.stat === 'evasion' ? 'an' : 'a';
    const task = special
      ? 'a Special action'
      : `${article} ${STAT_NAMES[only.stat]} check (${grade})`;
    return `${names[only.id]} ${only.success ? 'succeeds at' : 'fails'} ${task}`;
  }
  const passed = attempts.filter(({ success }) => success);
  const tally = `${passed.length} of ${attempts.length} pass a group check (${grade})`;
  return passed.length > 0 ? `${tally}: ${named(passed)}` : tally;
}

export function checkDetail(check: Check, names: Names): string[] {
  const open = check.attempts.filter(({ id }) => !isVeiled(check, id));
  return open.map((attempt) => {
    const { roll, stat } = amended(check, attempt);
    const shift = roll - attempt.roll;
    const sum = shift === 0 ? '' : ` ${shift > 0 ? '+' : '−'} ${Math.abs(shift)} = ${term(roll)}`;
    const verdict = attempt.success ? `under by ${stat - roll}` : 'not under';
    const rolled = `${STAT_NAMES[attempt.stat]} ${term(stat)}, rolled ${attempt.roll}${sum}`;
    return `${names[attempt.id]}: ${rolled}: ${verdict}`;
  });
}

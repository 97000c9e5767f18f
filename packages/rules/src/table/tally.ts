import type { Vote } from './state.ts';

/**
 * What a vote has decided: carried or not, or the amount chosen. Undefined while it could still go
 * either way. When time is up, only the ballots cast count.
 */
export function outcomeOf(vote: Vote, timeIsUp: boolean): boolean | number | undefined {
  const ballots = Object.values(vote.ballots);
  const voters = timeIsUp ? ballots.length : vote.voters.length;

  // Whoever names an amount is in favour, even if it is 0.
  const ayes = ballots.filter((ballot) => ballot !== false);
  if ((ballots.length - ayes.length) * 2 >= voters) return false;

  if (vote.amount) return ballots.length < voters ? undefined : mostPopular(ayes.map(Number));
  return ayes.length * 2 > voters ? true : undefined;
}

/** The amount named most often or, on a tie, the median of all, rounded up. */
function mostPopular(amounts: number[]): number {
  const support = (amount: number) => amounts.filter((other) => other === amount).length;
  const most = Math.max(...amounts.map(support));
  const [leader = 0, ...rivals] = new Set(amounts.filter((amount) => support(amount) === most));
  if (rivals.length === 0) return leader;

  const sorted = amounts.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return Math.ceil(((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2);
}

/** The amount in the command, as whoever asked had it. */
export function suggestionIn({
  command,
  amount,
}: Pick<Vote, 'command' | 'amount'>): number | undefined {
  const suggested: unknown = amount && Reflect.get(command, amount.field);
  return typeof suggested === 'number' ? suggested : undefined;
}

/** "30 mana" */
export function amountText(value: number, amount: Vote['amount']): string {
  return amount?.unit ? `${value} ${amount.unit}` : String(value);
}

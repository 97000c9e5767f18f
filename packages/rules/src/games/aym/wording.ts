const grouped = new Intl.NumberFormat('en');

export function figure(amount: number): string {
  return amount < 1_000 && amount >= 0 ? String(amount) : grouped.format(amount);
}

export function signed(amount: number): string {
  return `${amount < 0 ? '−' : '+'}${figure(Math.abs(amount))}`;
}

export function counted(amount: number, one: string, many = `${one}s`): string {
  return `${figure(amount)} ${amount === 1 ? one : many}`;
}

export function diceCount(dice: number): string {
  return counted(dice, 'die', 'dice');
}

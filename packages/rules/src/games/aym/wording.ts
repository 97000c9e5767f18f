import { counted } from '../../game/index.ts';

export { counted, figure, signed } from '../../game/index.ts';

export function diceCount(dice: number): string {
  return counted(dice, 'die', 'dice');
}

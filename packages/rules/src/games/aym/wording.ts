import { counted } from '../../game/index.ts';

export { counted, figure, signed } from '../../game/index.ts';

export function diceCount(dice: number): string {
  return counted(dice, 'die', 'dice');
}

/** The sides that a chat battle offers. */
export const TEAMS = ['Red team', 'Blue team'];

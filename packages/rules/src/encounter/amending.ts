import type { Amending } from '../game/game.ts';

/** The round or the victory that the end of a turn led to. A fall goes by its character's id. */
const END_OF_TURN = ['the end of the turn'];

/** The encounter's share of a game's `amending`. */
export function amendingOfTurns({ type }: { type: string }): Amending | undefined {
  switch (type) {
    case 'round.began':
    case 'fight.decided':
      return { reports: END_OF_TURN };
    case 'turn.restored':
      return { takesBack: END_OF_TURN };
    case 'fight.ended':
      return { closes: true };
    default:
      return;
  }
}

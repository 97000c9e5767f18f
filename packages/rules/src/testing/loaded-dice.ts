import type { Dice } from '../dice/index.ts';
import type { Game } from '../game/game.ts';

/**
 * The same game, with dice that show the faces in `script` for as long as it holds any. Rolls are
 * still drawn and numbered as usual.
 */
export function withLoadedDice(game: Game, script: number[]): Game {
  return {
    ...game,
    decide: (play, command) =>
      game.decide(
        {
          get state() {
            return play.state;
          },
          actor: play.actor,
          key: play.key,
          dice: loaded(play.dice, script),
          timed: play.timed,
          online: play.online,
          emit: (event) => play.emit(event),
          passage: (text) => play.passage(text),
          newId: () => play.newId(),
          nextCharacterId: () => play.nextCharacterId(),
        },
        command,
      ),
  };
}

function loaded(dice: Dice, script: number[]): Dice {
  return {
    roll(thrown) {
      const roll = dice.roll(thrown);
      if (script.length === 0) return roll;

      const faces = script.splice(0, thrown.count);
      if (faces.length < thrown.count || faces.some((face) => face > thrown.sides)) {
        const wanted = `${thrown.count}d${thrown.sides} for ${thrown.label}`;
        throw new Error(`The scripted faces [${faces.join(', ')}] do not fit ${wanted}`);
      }
      return { ...roll, faces };
    },
  };
}

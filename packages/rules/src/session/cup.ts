import { LIMITS, refuse, type Refusal, type Roll } from '@roundkeeper/protocol';
import { drawFaces, thrown, type Dice, type Throw } from '../dice/index.ts';
import type { Table } from '../table/state.ts';
import { Interruption, type World } from './request.ts';
import type { Row } from './row.ts';

/** The faces of real dice that came with a command. */
export interface Typed {
  faces: number[];
  /** A player is never asked for a secret roll, because the asking would give it away. */
  secretToo: boolean;
}

/** The dice of one command: drawn from the session's seeds, or typed in. */
export class Cup implements Dice {
  /** Counted here and stored with the row, so a refused command draws nothing. */
  drew: Row['drew'] = [0, 0];
  typedSoFar = 0;

  constructor(
    private readonly play: { readonly table: Table },
    private readonly drawnBefore: Row['drew'],
    private readonly world: World,
    private readonly typed: Typed | undefined,
  ) {}

  roll(dice: Throw): Roll {
    const { typed } = this;
    const byHand = typed !== undefined && (typed.secretToo || !dice.secret);
    const roll = byHand ? this.read(dice, typed.faces) : this.draw(dice);
    if (dice.secret) roll.secret = true;
    return roll;
  }

  /** Refuses faces that no roll asked for. */
  leftOver(): Refusal | undefined {
    const sent = this.typed?.faces.length ?? 0;
    if (sent <= this.typedSoFar) return undefined;
    return refuse(`That takes ${this.typedSoFar} dice, and ${sent} were typed in.`, 'invalid');
  }

  private draw(dice: Throw): Roll {
    const secret = dice.secret ?? false;
    const stream = secret ? 1 : 0;
    const { index, first, salts } = this.play.table.seeds[secret ? 'secret' : 'open'];
    const n = this.drawnBefore[stream] + this.drew[stream] - first;
    this.drew[stream] += 1;

    const source = { seed: this.world.seed(secret, index), salts, n };
    const roll = thrown(dice, drawFaces(this.world.hmac, source, dice.count, dice.sides));
    roll.seed = index;
    roll.n = n;
    return roll;
  }

  private read(dice: Throw, all: number[]): Roll {
    const { label, count, sides } = dice;
    const end = this.typedSoFar + count;
    if (end > LIMITS.typedDice) {
      const message = `That takes more than ${LIMITS.typedDice} dice. Let the table roll them.`;
      throw new Interruption(refuse(message, 'limit'));
    }
    if (end > all.length) {
      const refusal = refuse(`Roll ${count}d${sides} for ${label}.`, 'dice_needed');
      throw new Interruption({ ...refusal, need: { label, count, sides } });
    }

    const faces = all.slice(this.typedSoFar, end);
    const impossible = faces.find((face) => face > sides);
    if (impossible !== undefined) {
      throw new Interruption(refuse(`A d${sides} cannot show ${impossible}.`, 'invalid'));
    }
    this.typedSoFar = end;
    return { ...thrown(dice, faces), typed: true };
  }
}

import { LIMITS, refuse, type DiceNeeded, type Refusal, type Roll } from '@roundkeeper/protocol';
import { drawFaces, thrown, type Dice, type Throw } from '../dice/index.ts';
import type { Board } from '../game/game.ts';
import type { Row } from '../table/log.ts';
import type { Table } from '../table/state.ts';
import type { World } from './request.ts';

/** The faces of real dice that came with a command. */
export interface Typed {
  faces: number[];
  /** A player is never asked for a secret roll, because the asking would give it away. */
  secretToo: boolean;
}

/** The command being decided, as far as its dice look at it. */
interface Play {
  readonly table: Table;
  readonly state: Board;
  seed(secret: boolean, index: number): string;
  readonly before: { readonly game: Board };
}

/** The dice of one command: drawn from the session's seeds, or typed in. */
export class CommandDice implements Dice {
  /** Counted here and stored with the row, so a refused command draws nothing. */
  drew: Row['drew'] = [0, 0];
  typedSoFar = 0;
  /** Why the faces that were typed in will not do. The table's dice then stand in, to no effect. */
  refusal: Refusal | undefined;
  private asking = true;

  constructor(
    private readonly play: Play,
    private readonly drawnBefore: Row['drew'],
    private readonly world: World,
    private readonly typed: Typed | undefined,
  ) {}

  roll(dice: Throw): Roll {
    const { typed } = this;
    const byHand = typed !== undefined && (typed.secretToo || !dice.secret);
    if (byHand && this.typedSoFar + dice.count > LIMITS.typedDice) this.stopAsking();

    const roll = byHand && this.asking ? this.read(dice, typed) : this.draw(dice);
    if (dice.secret) roll.secret = true;
    return roll;
  }

  /** The table rolls all the rest: a later question would give away how its dice fell. */
  stopAsking(): void {
    this.asking = false;
  }

  /** Refuses faces that no roll asked for. */
  leftOver(): Refusal | undefined {
    const sent = this.typed?.faces.length ?? 0;
    if (sent <= this.typedSoFar) return undefined;
    return refuse(
      'too_many_faces',
      `That takes ${this.typedSoFar} dice, and ${sent} were typed in.`,
      'invalid',
    );
  }

  private draw(dice: Throw): Roll {
    const secret = dice.secret ?? false;
    const stream = secret ? 1 : 0;
    const { index, first, salts } = this.play.table.seeds[secret ? 'secret' : 'open'];
    const n = this.drawnBefore[stream] + this.drew[stream] - first;
    this.drew[stream] += 1;

    const source = { seed: this.play.seed(secret, index), salts, n };
    const roll = thrown(dice, drawFaces(this.world.hmac, source, dice.count, dice.sides));
    roll.seed = index;
    roll.n = n;
    return roll;
  }

  private read(dice: Throw, { faces: all, secretToo }: Typed): Roll {
    const { label, count, sides } = dice;
    const end = this.typedSoFar + count;
    if (end > all.length) {
      const who = this.rollerOf(dice, secretToo);
      const need: DiceNeeded = { label, count, sides, ...(who && { who }) };
      const message = `Roll ${count}d${sides} for ${who ? `${who}'s ` : ''}${label}.`;
      return this.giveUp(dice, { ...refuse('dice_needed', message, 'dice_needed'), need });
    }

    const faces = all.slice(this.typedSoFar, end);
    const impossible = faces.find((face) => face > sides);
    if (impossible !== undefined) {
      const message = `A d${sides} cannot show ${impossible}.`;
      return this.giveUp(dice, refuse('impossible_face', message, 'invalid'));
    }
    this.typedSoFar = end;
    return { ...thrown(dice, faces), typed: true };
  }

  private giveUp(dice: Throw, refusal: Refusal): Roll {
    this.refusal = refusal;
    this.stopAsking();
    return this.draw(dice);
  }

  /** A command that would reveal somebody can still be abandoned, so until then they are hidden. */
  private rollerOf({ by = '' }: Throw, seesHidden: boolean): string | undefined {
    const { state, before } = this.play;
    const roller = state.characters[by];
    const isHidden = roller?.hidden === true || before.game.characters[by]?.hidden === true;
    return isHidden && !seesHidden ? undefined : roller?.name;
  }
}

import type { Answer } from '@roundkeeper/client';
import type { DiceNeeded } from '@roundkeeper/protocol';
import type { Sent } from '@roundkeeper/rules/table';
import { ownDice } from '../app/preferences.ts';
import { strayCommand } from '../feed/slash.ts';
import { toast } from '../ui/toast.svelte.ts';
import { acknowledge } from './acknowledge.ts';
import { isSecondTap } from './double-tap.ts';
import type { StoredOutbox } from './stored-outbox.svelte.ts';
import type { DiceAnswer, DiceRequest } from './typed-dice.ts';

/** A page may well explain a chat command, and the chat box has read its own. */
const MAY_HOLD_SLASHES = ['page.put', 'evening.end', 'chat.say', 'chat.whisper'];

/** Sees a command through: once only, with real dice if need be, and saying why if it is refused. */
export class Sender {
  /** The dice that the person is being asked to throw. */
  request = $state.raw<DiceRequest>();
  /** How many moves this page has made. */
  moves = $state(0);

  readonly outbox: StoredOutbox;
  readonly #shown: () => Promise<void> | undefined;
  #movesUnderWay: string[] = [];

  /** @param shown Resolves once the table shows all that it has heard. */
  constructor(outbox: StoredOutbox, shown: () => Promise<void> | undefined) {
    this.outbox = outbox;
    this.#shown = shown;
  }

  /** Sends a command as it is, for a caller that deals with a refusal itself. */
  post(command: Sent): Promise<Answer> {
    return acknowledge(this.#deliver(command));
  }

  async send(command: Sent, realDiceAllowed: boolean): Promise<boolean> {
    const stray = chatCommandIn(command);
    if (stray) {
      toast(`${stray} works only in the chat box. To post it here, put it in quotes.`, 'warn');
      return false;
    }

    // On a quick line the next turn is on screen before the second tap lands, so any move counts.
    const json = JSON.stringify(command);
    const isMove = command.by !== undefined;
    if (isSecondTap(isMove ? 'move' : json) || this.#movesUnderWay.includes(json)) return false;

    if (isMove) this.#movesUnderWay.push(json);
    const answer = await (realDiceAllowed && ownDice.value
      ? this.#withRealDice(command)
      : this.post(command));
    this.#movesUnderWay = this.#movesUnderWay.filter((other) => other !== json);

    if (answer && !answer.ok) toast(answer.message, 'bad');
    if (answer?.ok && isMove) this.moves += 1;
    return answer?.ok ?? false;
  }

  /** A caller expects the command's effect to be in the table's view. */
  async #deliver(command: Sent): Promise<Answer> {
    const answer = await this.outbox.send(command);
    await this.#shown();
    return answer;
  }

  /** The server says which dice it needs next, since that can hang on the faces so far. */
  async #withRealDice(command: Sent, faces: number[] = []): Promise<Answer | undefined> {
    const answer = await this.post({ ...command, faces });
    if (answer.ok || !answer.need) return answer;

    const thrown = await this.#ask(answer.need, faces.length === 0);
    if (thrown === 'cancel') return undefined;
    if (thrown === 'roll') return this.post(command);
    return this.#withRealDice(command, [...faces, ...thrown]);
  }

  #ask(need: DiceNeeded, first: boolean): Promise<DiceAnswer> {
    this.request?.answer('cancel');

    return new Promise((resolve) => {
      const answer = (thrown: DiceAnswer): void => {
        this.request = undefined;
        resolve(thrown);
      };
      this.request = { need, first, answer };
    });
  }
}

/** A whisper typed into the wrong box, such as that for a story, would be told to everybody. */
function chatCommandIn(command: Sent): string | undefined {
  if (MAY_HOLD_SLASHES.includes(command.type)) return undefined;

  const typed = Object.values(command).filter((value) => typeof value === 'string');
  return strayCommand(typed.join('\n'));
}

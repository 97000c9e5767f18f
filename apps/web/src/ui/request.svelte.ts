/* A command can be taken and yet not be done: it may go to a vote or to the GM, who can say no. */
import type { FeedEntry, Id } from '@roundkeeper/protocol';
import { isSame } from '@roundkeeper/rules';
import { untrack } from 'svelte';
import { copyOf, type Draft } from './draft.svelte.ts';

/** What a form needs of its table. */
export interface FormTable {
  draft<Value>(name: string, blank: Value): Draft<Value>;
  readonly asking: readonly Id[];
  readonly feed: readonly FeedEntry[];
}

export interface Outcome {
  taken: boolean;
  /** The vote, or the request to the GM, that it waits for. */
  vote?: Id;
}

export async function outcomeOf(table: FormTable, send: () => Promise<boolean>): Promise<Outcome> {
  const { asking } = table;
  if (!(await send())) return { taken: false };
  return { taken: true, vote: table.asking.find((vote) => !asking.includes(vote)) };
}

export function hasPassed({ feed }: FormTable, vote: Id): boolean {
  return feed.some(({ passes }) => passes === vote);
}

/** A draft that is kept until its command is carried out. Make it as a component starts. */
export class RequestDraft<Value> {
  readonly draft: Draft<Value>;
  readonly #table: FormTable;
  readonly #asked: Draft<{ vote: Id; value: Value } | null>;

  constructor(table: FormTable, name: string, blank: Value) {
    this.#table = table;
    this.draft = table.draft(name, blank);
    this.#asked = table.draft<{ vote: Id; value: Value } | null>(`${name}.asked`, null);

    $effect(() => {
      const asked = this.#asked.value;
      if (asked && hasPassed(table, asked.vote)) untrack(() => this.#done(asked.value));
    });
  }

  /**
   * Resolves to whether the table took the command. `isPutOff` says that it did and yet has done
   * nothing, as when a turn drops to a later place.
   */
  async send(send: () => Promise<boolean>, isPutOff = () => false): Promise<boolean> {
    const value = copyOf(this.draft.value);
    const { taken, vote } = await outcomeOf(this.#table, send);

    if (vote) {
      this.#asked.value = { vote, value };
      this.#asked.keep();
    } else if (taken && !isPutOff()) {
      this.#done(value);
    }
    return taken;
  }

  /** Whatever has been typed since it was sent is still to be used. */
  #done(sent: Value): void {
    if (isSame(this.draft.value, sent)) this.draft.clear();
    this.#asked.clear();
  }
}

/* A command can be taken and yet not be done: it may go to a vote or to the GM, who can say no. */
import type { FeedEntry, Id } from '@roundkeeper/protocol';
import { isSame } from '@roundkeeper/rules';
import { untrack } from 'svelte';
import { copyOf, type Draft } from './draft.svelte.ts';
import { discard, load, storedNames } from './stored.svelte.ts';

/** Added to a draft's name, it names the copy that was put to a vote. */
export const ASKED = '.asked';

/** What a form needs of its table. */
export interface FormTable {
  draft<Value>(name: string, blank: Value): Draft<Value>;
  readonly asking: readonly Id[];
  readonly feed: readonly FeedEntry[];
}

export interface Outcome {
  taken: boolean;
  /** The votes, or the requests to the GM, that it waits for. One form can call several. */
  votes: Id[];
}

export async function outcomeOf(table: FormTable, send: () => Promise<boolean>): Promise<Outcome> {
  const { asking } = table;
  if (!(await send())) return { taken: false, votes: [] };
  return { taken: true, votes: table.asking.filter((vote) => !asking.includes(vote)) };
}

export function havePassed({ feed }: FormTable, votes: Id[]): boolean {
  return votes.every((vote) => feed.some(({ passes }) => passes === vote));
}

/**
 * What a vote has passed is the table's, and can be taken out. So the browser keeps no copy of it,
 * even if its form is never opened again.
 */
export function discardPassed(table: FormTable, drafts: string): void {
  for (const name of storedNames(drafts).filter((stored) => stored.endsWith(ASKED))) {
    const asked = load<{ votes: Id[]; value: unknown }>(name);
    if (!asked || !havePassed(table, asked.votes)) continue;

    const draft = name.slice(0, -ASKED.length);
    if (isSame(load(draft), asked.value)) discard(draft);
    discard(name);
  }
}

/** A draft that is kept until its command is carried out. Make it as a component starts. */
export class RequestDraft<Value> {
  readonly draft: Draft<Value>;
  readonly #table: FormTable;
  readonly #asked: Draft<{ votes: Id[]; value: Value } | null>;

  constructor(table: FormTable, name: string, blank: Value) {
    this.#table = table;
    this.draft = table.draft(name, blank);
    this.#asked = table.draft<{ votes: Id[]; value: Value } | null>(name + ASKED, null);

    $effect(() => {
      const asked = this.#asked.value;
      if (asked && havePassed(table, asked.votes)) untrack(() => this.#done(asked.value));
    });
  }

  /**
   * Resolves to whether the table took the command. `isPutOff` says that it did and yet has done
   * nothing, as when a turn drops to a later place.
   */
  async send(send: () => Promise<boolean>, isPutOff = () => false): Promise<boolean> {
    const value = copyOf(this.draft.value);
    const { taken, votes } = await outcomeOf(this.#table, send);

    if (votes.length > 0) {
      this.#asked.value = { votes, value };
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

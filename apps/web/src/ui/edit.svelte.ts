import type { Id } from '@roundkeeper/protocol';
import { isSame, mergeEdit, type Clash, type TextMerge } from '@roundkeeper/rules';
import { untrack } from 'svelte';
import { copyOf, type Draft } from './draft.svelte.ts';
import { ASKED, havePassed, outcomeOf, type FormTable } from './request.svelte.ts';

interface Change<Value> {
  base: Value;
  value: Value;
}

interface Asked<Value> extends Change<Value> {
  votes: Id[];
}

/** Sends the value, with the one that it was made from. Resolves to whether the table took it. */
export type Send<Value> = (value: Value, base: Value) => Promise<boolean>;

/** Sends nothing when nothing would change, so that nobody is asked to vote on nothing. */
export function ifChanged<Value>(send: Send<Value>): Send<Value> {
  return async (value, base) => isSame(value, base) || send(value, base);
}

/**
 * A form over a value that others can change too. Make it as a component starts, bind fields to
 * `value`, show an `EditNotice`, and call `save`:
 *
 *     const edit = new Edit(table, 'tables', () => table.view.tables);
 *     edit.save((tables, base) => table.send({ type: 'tables.edit', tables, base }));
 *
 * The typing is kept as a draft, under that name. A form for something new passes a blank as the live value.
 */
export class Edit<Value extends object> {
  value: Value;
  /** What the last save could not merge. The next one settles each as the person has chosen. */
  clashes = $state.raw<Clash[]>([]);
  /** The clashes in which the person has chosen the other's value. */
  yielded = $state.raw<Clash[]>([]);
  saving = $state(false);

  #base: Value;
  readonly #table: FormTable;
  readonly #live: () => Value;
  readonly #mergeText: TextMerge | undefined;
  readonly #unsaved: Draft<Change<Value> | null>;
  /** What was last put to a vote or to the GM, who may yet say no. */
  readonly #asked: Draft<Asked<Value> | null>;

  /** Whether the change that was last asked for is missing from the live value and from the form. */
  readonly canRecall: boolean = $derived.by(() => {
    const asked = this.#asked.value;
    if (!asked || this.changed || havePassed(this.#table, asked.votes)) return false;
    return !isSame(mergeEdit(asked.base, asked.value, this.#base).merged, this.#base);
  });

  /** With `mergeText`, changes to different parts of one text both stand. */
  constructor(table: FormTable, name: string, live: () => Value, mergeText?: TextMerge) {
    this.#mergeText = mergeText;
    this.#table = table;
    this.#live = () => copyOf(live());
    this.#unsaved = table.draft<Change<Value> | null>(name, null);
    this.#asked = table.draft<Asked<Value> | null>(name + ASKED, null);

    const start = untrack(() => this.#upToDate(this.#unsaved.value));
    this.#base = $state.raw(start.base);
    this.value = $state(copyOf(start.value));

    $effect(() => this.#keep());
    // An untouched form follows the live value. One that is being typed in holds still.
    $effect(() => {
      if (!this.changed && !isSame(this.#live(), this.#base)) this.#show(this.#upToDate(null));
    });
  }

  get changed(): boolean {
    return !isSame(this.value, this.#base);
  }

  get restored(): boolean {
    return this.#unsaved.restored;
  }

  /** Resolves to whether it was sent and taken. A clash that is new to the person stops it. */
  async save(send: Send<Value>): Promise<boolean> {
    if (this.saving) return false;

    const base = this.#live();
    const among = (known: Clash[]) => (clash: Clash) => known.some((one) => isSame(one, clash));
    const typed = copyOf(this.value);
    const { merged, clashes } = mergeEdit(
      this.#base,
      typed,
      base,
      among(this.yielded),
      this.#mergeText,
    );
    if (!clashes.every(among(this.clashes))) {
      this.clashes = clashes;
      return false;
    }

    this.saving = true;
    const { taken, votes } = await outcomeOf(this.#table, () => send(merged, base)).finally(
      () => (this.saving = false),
    );
    if (!taken) return false;

    // A save that changes nothing does not take the place of what was turned down.
    if (!isSame(merged, base))
      this.#asked.value = votes.length > 0 ? { votes, base, value: merged } : null;
    this.#asked.keep();
    // Whatever was typed while the answer was on its way is still to be saved.
    this.#show(this.#upToDate({ base: typed, value: copyOf(this.value) }));
    this.#unsaved.restored = false;
    this.#keep();
    this.#unsaved.keep();
    return true;
  }

  /** Puts what was last asked for back into the form. */
  recall(): void {
    this.#show(this.#upToDate(this.#asked.value));
  }

  clear(): void {
    this.#show(this.#upToDate(null));
    this.#unsaved.clear();
  }

  #keep(): void {
    this.#unsaved.value = this.changed ? { base: this.#base, value: copyOf(this.value) } : null;
  }

  /** A change, made afresh in the live value. One that clashes is left for the save to settle. */
  #upToDate(change: Change<Value> | null): Change<Value> {
    const base = this.#live();
    if (!change) return { base, value: base };

    const { merged, clashes } = mergeEdit(
      change.base,
      change.value,
      base,
      undefined,
      this.#mergeText,
    );
    return clashes.length === 0 ? { base, value: merged } : copyOf(change);
  }

  #show({ base, value }: Change<Value>): void {
    this.#base = base;
    this.value = copyOf(value);
    this.clashes = [];
    this.yielded = [];
  }
}

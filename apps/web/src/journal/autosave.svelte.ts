import { pageDocument, type Id } from '@roundkeeper/protocol';
import { isSame, mergeText } from '@roundkeeper/rules';
import { OpenDocument } from '../table/open-document.svelte.ts';
import type { Table } from '../table/table.svelte.ts';
import { Edit } from '../ui/edit.svelte.ts';
import { toast } from '../ui/toast.svelte.ts';

const PAUSE_MS = 1_000;
/** Somebody who never pauses is saved this often. */
const LONGEST_WAIT_MS = 8_000;

export interface Writing {
  title: string;
  text: string;
}

export const draftOfPage = (id: Id): string => `page.${id}`;
export const openText = (table: Table, id: Id): OpenDocument =>
  new OpenDocument(table, pageDocument(id));

/** A page's words, saved as they are typed. Make it as a component starts, once the text has come. */
export class Autosave {
  readonly edit: Edit<Writing>;
  /** Why the last save was refused. */
  problem = $state('');

  #last: Writing = { title: '', text: '' };
  #saving = Promise.resolve(true);
  #unsavedSince: number | undefined;

  constructor(
    private readonly table: Table,
    private readonly id: Id,
    private readonly stored: OpenDocument,
  ) {
    this.edit = new Edit(table, draftOfPage(id), () => this.#live(), mergeText);

    $effect(() => {
      if (!this.edit.changed || table.status !== 'live') return;
      // Read, so that each key starts the pause again.
      $state.snapshot(this.edit.value);
      this.#unsavedSince ??= Date.now();
      const wait = Math.min(PAUSE_MS, this.#unsavedSince + LONGEST_WAIT_MS - Date.now());
      const timer = setTimeout(() => void this.save(), wait);
      return () => clearTimeout(timer);
    });
    $effect(() => () => void this.#leave());
  }

  /** Resolves to whether all is saved. A clash waits for the person, and for `settle`. */
  save(): Promise<boolean> {
    return this.#inTurn(() => this.edit.clashes.length === 0 && this.#save());
  }

  settle(): Promise<boolean> {
    return this.#inTurn(() => this.#save());
  }

  #inTurn(work: () => Promise<boolean> | boolean): Promise<boolean> {
    return (this.#saving = this.#saving.then(work));
  }

  async #leave(): Promise<void> {
    if (!(await this.save()))
      toast('Your latest typing is not saved yet. This browser keeps it.', 'warn');
  }

  async #save(): Promise<boolean> {
    this.#unsavedSince = undefined;
    if (!this.edit.changed) return true;

    const before = this.#live();
    if (await this.edit.save((value, base) => this.#put(value, base))) return true;
    // Another writer's save got there first, and has to be merged here.
    return this.edit.clashes.length === 0 && !isSame(before, this.#live()) && this.#save();
  }

  async #put(value: Writing, base: Writing): Promise<boolean> {
    const command = { type: 'page.put', id: this.id, ...value, base };
    const answer = await this.table.sender?.post(command);
    await this.stored.refresh();

    const isPassing =
      answer?.ok !== false || answer.code === 'stale' || answer.code === 'unavailable';
    this.problem = isPassing ? '' : answer.message;
    return answer?.ok ?? false;
  }

  /** A page that has gone reads as it last did, so that what was typed in it stays a draft. */
  #live(): Writing {
    const title = this.table.settings.pages[this.id]?.title;
    const { text } = this.stored;
    if (title !== undefined && text !== undefined) this.#last = { title, text };
    return this.#last;
  }
}

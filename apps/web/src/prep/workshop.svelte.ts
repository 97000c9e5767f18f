import type { Kit } from '@roundkeeper/rules/encounter';
import { createContext } from 'svelte';
import type { Arena } from '../fight/context.svelte.ts';
import { EncounterDraft, type Opened } from './encounter/draft.svelte.ts';
import { Shelf } from './shelf/shelf.svelte.ts';

export type Tab = 'encounter' | 'bestiary' | 'saved' | 'transfer';

/** What is being prepared at one table. */
export class Workshop {
  tab = $state<Tab>('encounter');
  /** What is to take the place of an unsaved line-up, if the person agrees. */
  wanted = $state.raw<{ saved?: Opened }>();
  readonly shelf: Shelf;
  readonly draft: EncounterDraft;

  constructor(
    readonly arena: Arena,
    readonly kit: Kit,
    isOpen: () => boolean,
  ) {
    this.shelf = new Shelf(arena.table, kit, isOpen);
    this.draft = new EncounterDraft(arena, kit, this.shelf);
  }

  /** Opens a saved encounter, or an empty line-up. */
  open(saved?: Opened): void {
    if (this.draft.isUnsaved) this.wanted = { saved };
    else this.discardFor(saved);
  }

  discardFor(saved?: Opened): void {
    this.draft.open(saved);
    this.tab = 'encounter';
  }

  get game(): string {
    return this.arena.table.screens.game.id;
  }
}

export const [useWorkshop, provideWorkshop] = createContext<Workshop>();

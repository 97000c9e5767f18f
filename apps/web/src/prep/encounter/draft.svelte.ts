import { LIMITS, type Id } from '@roundkeeper/protocol';
import { isSame } from '@roundkeeper/rules';
import { FOES, PARTY, type BaseSheet, type FoeGroup, type Kit } from '@roundkeeper/rules/encounter';
import { headcount, type Entrant, type SavedEncounter } from '@roundkeeper/rules/prep';
import type { Arena } from '../../fight/context.svelte.ts';
import { copyOf, type Draft } from '../../ui/draft.svelte.ts';
import { Edit } from '../../ui/edit.svelte.ts';
import type { Question } from '../forecast/forecaster.svelte.ts';
import type { Shelf } from '../shelf/shelf.svelte.ts';

const USUAL_PARTY = 4;
const BLANK: SavedEncounter = { kind: 'encounter', name: '', foes: [] };

/** A saved encounter, as it was last seen. Somebody else may delete it while it is open here. */
export interface Opened {
  id: Id;
  item: SavedEncounter;
}

/** The encounter being built. This browser keeps it until it is saved or sent to the table. */
export class EncounterDraft {
  readonly edit: Edit<SavedEncounter>;
  readonly #opened: Draft<Opened | null>;
  wantsStandIns = $state(false);
  /** Holds the fields, none of which may be wrong when the line-up is used. */
  fields = $state<HTMLElement>();

  /** The saved encounter that it was opened from or saved as, for as long as that is on the shelf. */
  readonly origin = $derived.by(() =>
    this.shelf.encounters.find(({ id }) => id === this.#opened.value?.id),
  );
  /** Plain, since a worker cannot be sent anything reactive. */
  readonly foes = $derived.by(() => copyOf(this.edit.value.foes));
  readonly isUnsaved = $derived.by(
    () => this.foes.length > 0 && (this.edit.changed || !this.origin),
  );
  /** Holds for the foes that are picked later, too. */
  readonly automatic = $derived(
    this.foes.length > 0 && this.foes.every(({ automatic }) => automatic),
  );

  /** Those at the table who would be in the next fight. A veiled sheet is never kept from a GM. */
  readonly #present = $derived.by(() =>
    this.arena.everybody.flatMap(
      ({ name, sheet, side, foe = false, benched, summoned, down }): Entrant[] =>
        !sheet || benched || summoned || (foe && down)
          ? []
          : [{ sheet: { ...sheet, name }, side, foe }],
    ),
  );
  readonly #heroes = $derived(this.#present.filter(({ foe }) => !foe));

  /** The side whose chances are forecast. */
  readonly side = $derived(
    this.#heroes.some(({ side }) => side === PARTY) ? PARTY : (this.#heroes[0]?.side ?? PARTY),
  );

  /** Ready-made characters, who give way as soon as the table has a party of its own. */
  readonly standIns = $derived.by(() =>
    this.wantsStandIns && this.#heroes.length === 0
      ? this.kit.readyMade.slice(0, USUAL_PARTY).map(({ sheet }) => sheet)
      : [],
  );
  readonly party = $derived([
    ...this.#present.filter(({ side }) => side === this.side),
    ...this.standIns.map((sheet) => ({ sheet, side: this.side, foe: false })),
  ]);
  readonly others = $derived(this.#present.filter(({ side }) => side !== this.side));

  readonly size = $derived(headcount(this.foes));
  readonly room = $derived.by(
    () => LIMITS.characters - this.arena.everybody.length - this.standIns.length - this.size,
  );

  readonly question: Question | undefined = $derived.by(() => {
    const drafted = this.foes.flatMap(({ sheet, side = FOES, count = 1 }) =>
      Array<Entrant>(count).fill({ sheet, side, foe: true }),
    );
    const entrants = [...this.party, ...this.others, ...drafted];
    if (this.party.length === 0 || entrants.every(({ side }) => side === this.side)) return;
    return { side: this.side, matchup: { rules: this.arena.view.rules, entrants } };
  });

  /** Make it as a component starts. */
  constructor(
    private readonly arena: Arena,
    private readonly kit: Kit,
    private readonly shelf: Shelf,
  ) {
    this.#opened = arena.table.draft<Opened | null>('encounter.opened', null);
    const live = () => this.origin?.item ?? this.#opened.value?.item ?? BLANK;
    this.edit = new Edit(arena.table, 'encounter', live);

    $effect(() => {
      if (this.origin) this.#opened.value = copyOf(this.origin);
    });
    // Stored with each change, or a reload could pair these changes with what another tab opened.
    $effect(() => {
      if (!isSame(this.edit.value, live())) this.#opened.keep();
    });
  }

  add(sheet: BaseSheet, count = 1): void {
    const alike = this.edit.value.foes.find(
      ({ hidden, side = FOES, sheet: other }) => !hidden && side === FOES && isSame(other, sheet),
    );
    if (alike) alike.count = (alike.count ?? 1) + count;
    else {
      const group = { sheet: copyOf(sheet), count, ...(this.automatic && { automatic: true }) };
      this.edit.value.foes.push(group);
    }
  }

  automate(automatic: boolean): void {
    for (const group of this.edit.value.foes) group.automatic = automatic;
  }

  change(place: number, to: Partial<FoeGroup>): void {
    const group = this.edit.value.foes[place];
    if (group) Object.assign(group, to);
  }

  remove(place: number): void {
    this.edit.value.foes.splice(place, 1);
  }

  /** Drops what is being built, for a saved encounter or for an empty line-up. */
  open(saved?: Opened): void {
    this.#opened.value = saved ? copyOf(saved) : null;
    this.edit.clear();
  }

  /** Saves over the encounter that was opened, keeping what others have changed in it since. */
  async replace(): Promise<boolean> {
    const id = this.origin?.id;
    return this.edit.save((item, base) => this.shelf.put([{ id, item, base }]));
  }

  /** Saves it as a new encounter, or in place of another one, and carries on from there. */
  async saveAs(over?: Opened): Promise<boolean> {
    const item = { ...copyOf(this.edit.value), name: this.edit.value.name.trim() };
    const before = this.shelf.encounters.map(({ id }) => id);
    if (!(await this.shelf.put([{ id: over?.id, item, base: over?.item }]))) return false;

    const isIt = (saved: Opened) =>
      over ? saved.id === over.id : !before.includes(saved.id) && saved.item.name === item.name;
    const typed = copyOf(this.edit.value);
    this.open(this.shelf.encounters.find(isIt));
    // Whatever was changed while the save was under way is still to be saved.
    this.edit.value = { ...typed, name: typed.name.trim() };
    return true;
  }
}

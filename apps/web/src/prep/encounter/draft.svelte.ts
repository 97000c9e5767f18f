import { LIMITS } from '@roundkeeper/protocol';
import { FOES, PARTY, type BaseSheet, type FoeGroup, type Kit } from '@roundkeeper/rules/encounter';
import { headcount, type Entrant, type SavedEncounter } from '@roundkeeper/rules/prep';
import type { Arena } from '../../fight/context.svelte.ts';
import type { Question } from '../forecast/forecaster.svelte.ts';

const USUAL_PARTY = 4;

/** The encounter being built. It is this page's alone until it is saved or sent to the table. */
export class Draft {
  name = $state('');
  foes = $state.raw<FoeGroup[]>([]);
  wantsStandIns = $state(false);
  /** Holds for the foes that are picked later, too. */
  automatic = $state(false);
  /** The line-up as it was last opened or saved. */
  saved = $state.raw<FoeGroup[]>();
  readonly isUnsaved = $derived(this.foes.length > 0 && this.foes !== this.saved);

  /** Those at the table who would be in the next fight. A veiled sheet is never kept from a GM. */
  readonly #present = $derived.by(() =>
    this.arena.everybody.flatMap(
      ({ sheet, side, foe = false, benched, summoned, down }): Entrant[] =>
        !sheet || benched || summoned || (foe && down) ? [] : [{ sheet, side, foe }],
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

  constructor(
    private readonly arena: Arena,
    private readonly kit: Kit,
  ) {}

  add(sheet: BaseSheet, count = 1): void {
    const alike = this.foes.find(
      (group) => !group.hidden && JSON.stringify(group.sheet) === JSON.stringify(sheet),
    );
    if (alike) this.change(alike, { count: (alike.count ?? 1) + count });
    else this.foes = [...this.foes, { sheet, count, ...(this.automatic && { automatic: true }) }];
  }

  automate(automatic: boolean): void {
    this.automatic = automatic;
    this.foes = this.foes.map((group) => ({ ...group, automatic }));
  }

  change(group: FoeGroup, to: Partial<FoeGroup>): void {
    this.foes = this.foes
      .map((other) => (other === group ? { ...group, ...to } : other))
      .filter(({ count }) => count !== 0);
  }

  load({ name, foes }: Pick<SavedEncounter, 'name' | 'foes'>): void {
    // An encounter may have come from a table with a GM, and only a GM can keep a secret or play a foe.
    const { gm } = this.arena.table.viewer;
    this.name = name;
    this.foes = gm ? foes : foes.map(({ hidden, veiled, banded, automatic, ...open }) => open);
    this.automatic = foes.length > 0 && this.foes.every(({ automatic }) => automatic);
    this.saved = this.foes;
  }
}

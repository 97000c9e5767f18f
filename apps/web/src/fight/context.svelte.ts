import type { FeedEntry, Id } from '@roundkeeper/protocol';
import { controls } from '@roundkeeper/rules';
import {
  underWay,
  type EncounterCommand,
  type EncounterTypes,
  type FoeGroup,
  type Seen,
} from '@roundkeeper/rules/encounter';
import { createContext } from 'svelte';
import { useTable } from '../table/context.ts';
import { phone } from '../ui/phone.ts';
import { Aim } from './moves/aim.svelte.ts';
import { nameParter } from './names.ts';
import type { FightScreens } from './screens.ts';
import { stagedResult } from './stage/staged-result.ts';
import { stayAwake } from './stay-awake.ts';

export type SceneDialog = { name: 'scenes' } | { name: 'person' | 'recruit'; person: Id };

export type OpenDialog =
  | SceneDialog
  | { name: 'sheet'; id: Id }
  | { name: 'builder'; id?: Id }
  | { name: 'picker' | 'foes' | 'prepare' };

/** The table as the fight's screens see it, and what they have open. */
export class Arena {
  readonly table = useTable<EncounterTypes>();
  readonly aim = new Aim(this);
  dialog = $state.raw<OpenDialog>();
  /** How many pixels of the stage the bar of moves can cover. */
  dockHeight = $state(0);

  readonly view = $derived(this.table.view);
  readonly fight = $derived(this.view.fight);
  /** A scene has the stage whenever no fight does. */
  readonly showsScene = $derived(this.view.scene !== undefined && this.fight === null);
  readonly everybody = $derived(Object.values(this.view.characters));
  /** As one text, which stays equal while they do: every name on the stage is parted anew if not. */
  readonly #names = $derived(this.everybody.map(({ name }) => name).join('\n'));
  readonly partsOf = $derived(nameParter(this.#names.split('\n')));
  readonly active = $derived(this.combatant(this.fight?.active));
  readonly mine = $derived(
    this.everybody.filter(({ owner }) => owner !== null && owner === this.table.viewer.seat),
  );

  readonly foes = $derived(this.everybody.filter(({ foe, owner }) => foe && owner === null));
  readonly areFoesAutomatic = $derived(
    this.foes.length > 0 && this.foes.every(({ automatic }) => automatic),
  );

  /** Whether anybody who is up has somebody to fight. */
  readonly hasTwoSides = $derived.by(() => {
    const up = this.everybody.filter(({ down }) => !down);
    return up.some(({ side }) => side !== up[0]?.side);
  });

  /** A phone in a fight has room for the bar of moves or for the dashboard, and not for both. */
  readonly isCramped = $derived(phone.current && underWay(this.view));

  /** A ruling is the GM's to make, or anybody's to put to a vote where there is no GM. */
  readonly mayRule = $derived(this.table.mayRule && !this.table.readOnly);

  readonly result = $derived(
    stagedResult(this.table.feedAhead, this.table.viewAhead.fight !== null),
  );
  readonly impacts = $derived.by(() => {
    const { result, screens, table } = this;
    return result && screens.impacts ? screens.impacts(result, table.feedAhead) : result?.impacts;
  });
  #arrived = $state.raw<FeedEntry[]>([]);
  /** A result is played once, as it happens: not after a reload, nor when an undo uncovers it. */
  readonly isResultNew = $derived(this.#arrived.some(({ id }) => id === this.result?.id));

  constructor(
    readonly screens: FightScreens,
    /** Whether anything on these screens can be pressed. */
    readonly interactive: boolean,
  ) {
    $effect(() =>
      this.table.onEntries((entries) => {
        if (entries.some(({ id }) => id === this.result?.id)) this.#arrived = entries;
      }),
    );

    // Each turn asks anew, so that only a lull lets the screen sleep. A replay has no connection.
    const turn = $derived(underWay(this.view) ? this.table.session.step : undefined);
    $effect(() => (this.table.connection && turn !== undefined ? stayAwake() : undefined));
  }

  combatant(id: Id | null | undefined): Seen | undefined {
    return id ? this.view.characters[id] : undefined;
  }

  controls(combatant: Seen): boolean {
    return !this.table.readOnly && controls(this.table.viewer, combatant);
  }

  send(command: EncounterCommand): Promise<boolean> {
    return this.table.send(command);
  }

  /** Where all the foes play themselves, so do the newcomers. */
  addFoes(group: FoeGroup): Promise<boolean> {
    const foes = [this.areFoesAutomatic ? { ...group, automatic: true } : group];
    return this.send({ type: 'foes.add', foes });
  }
}

export const [useArena, provideArena] = createContext<Arena>();

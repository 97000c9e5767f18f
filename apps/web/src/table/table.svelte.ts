import type { Connection, SessionApi, TableState } from '@roundkeeper/client';
import type { FeedEntry, Id } from '@roundkeeper/protocol';
import type { Action, GameTypes } from '@roundkeeper/rules';
import {
  actionsOf,
  clocksOf,
  holdsKeys,
  stamp,
  viewerOf,
  type Sent,
  type SessionView,
  type TableCommand,
} from '@roundkeeper/rules/table';
import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { GamePanel, GameScreens, PageRules } from '../games/contract.ts';
import { Draft } from '../ui/draft.svelte.ts';
import { toast } from '../ui/toast.svelte.ts';
import { secondsUntil } from './countdown.ts';
import { Pictures } from './pictures.ts';
import type { Sender } from './sender.svelte.ts';

type View<T extends GameTypes> = SessionView<T['view']>;
type EntryListener = (entries: FeedEntry[], arrival: 'live' | 'missed') => void;

/** The table's own dialogs, which `OpenPanel` loads. */
export type PanelName =
  | 'invite'
  | 'seats'
  | 'link'
  | 'viewAs'
  | 'rules'
  | 'journal'
  | 'endEvening'
  | 'replay'
  | 'checkDice'
  | 'export'
  | 'settings'
  | 'shortcuts';

/** One moment at a table. A replay gives only a view and a feed; a connection gives all of it. */
export type Moment<T extends GameTypes = GameTypes> = Partial<Omit<TableState<View<T>>, 'view'>> & {
  view: View<T>;
};

export interface TableSource<T extends GameTypes> {
  screens: GameScreens & { game: PageRules<T> };
  api: SessionApi<View<T>>;
  connection?: Connection<View<T>>;
  /** Without one, the table is read-only. */
  sender?: Sender;
}

/** All that a screen knows of the table, and its way to act there. */
export class Table<T extends GameTypes = GameTypes> {
  readonly screens: TableSource<T>['screens'];
  readonly api: TableSource<T>['api'];
  /** Set if the table follows the server, as a replay does not. */
  readonly connection: TableSource<T>['connection'];
  readonly sender: Sender | undefined;
  /** See `callToAct`. */
  readonly calls = new SvelteSet<() => string | undefined>();
  readonly call = $derived([...this.calls].map((words) => words()).find(Boolean));
  /** The dialog that is open over the table. A screen may set it: `table.panel = 'invite'`. */
  panel = $state.raw<PanelName | GamePanel>();

  #moment: Moment<T>;
  #ahead: Moment<T>;
  #listeners: EntryListener[] = [];
  readonly #pictures: Pictures;

  /** The whole view, which has `table`, `game`, `canUndo` and `canRedo`. */
  readonly session = $derived.by(() => this.#moment.view);
  /** The game's view. */
  readonly view: T['view'] = $derived(this.session.game);
  /** The table's view: its name, pace, pause, votes, shelf and so on. */
  readonly settings = $derived(this.session.table);
  readonly seats = $derived(this.settings.seats);
  readonly #seat = $derived.by(() => this.#moment.seat ?? null);
  readonly me = $derived(this.#seat === null ? undefined : this.seats[this.#seat]);
  readonly viewer = $derived(viewerOf(this.settings, this.#seat));
  readonly holdsKeys = $derived(this.me !== undefined && holdsKeys(this.me));
  /** The viewer may ask for a ruling: the GM, or any seat where there is none. */
  readonly mayRule = $derived(this.me !== undefined && (this.me.gm || !this.settings.hasGm));
  /** The votes, and the requests to the GM, that this seat has open. */
  readonly asking = $derived(
    Object.values(this.settings.votes).flatMap(({ id, proposer }) =>
      proposer === this.#seat ? [id] : [],
    ),
  );

  readonly actions: Action<Sent<T['command']>>[] = $derived.by(() => {
    const { actions } = this.screens.game;
    return actions ? actionsOf({ actions }, this.session, this.#seat) : [];
  });
  readonly waits = $derived.by(() => this.screens.game.waits(this.view));
  readonly #clocks = $derived.by(() => clocksOf(this.screens.game, this.session));

  /** For drawing a result: these have it a frame before `view` and `feed` do. See `ResultFirst`. */
  readonly viewAhead: T['view'] = $derived.by(() => this.#ahead.view.game);
  readonly feedAhead = $derived.by(() => this.#ahead.feed ?? []);

  /** Oldest first. */
  readonly feed = $derived.by(() => this.#moment.feed ?? []);
  readonly moreFeed = $derived.by(() => this.#moment.moreFeed ?? false);
  readonly #revisions = $derived.by(() => this.#moment.revisions ?? 0);
  readonly status = $derived.by(() => this.#moment.status ?? 'live');
  readonly problem = $derived.by(() => this.#moment.problem ?? null);
  readonly online = $derived.by(() => this.#moment.online ?? []);
  readonly crowd = $derived.by(() => this.#moment.crowd ?? 0);
  /** How many commands wait for an answer. */
  readonly pending = $derived.by(() => this.#moment.pending ?? 0);

  constructor({ screens, api, connection, sender }: TableSource<T>, moment: Moment<T>) {
    this.screens = screens;
    this.api = api;
    this.connection = connection;
    this.sender = sender;
    this.#moment = $state.raw(moment);
    this.#ahead = $state.raw(moment);
    this.#pictures = Pictures.of(api);
  }

  get readOnly(): boolean {
    return this.sender === undefined;
  }

  /** Resolves to whether it was accepted, with its effect already in `view`. A refusal is shown. */
  async send(command: Sent<T['command']> | TableCommand): Promise<boolean> {
    if (!this.sender) {
      toast('You are only looking on here.');
      return false;
    }
    const unstamped: Sent = command;
    const stamped = unstamped.step ? unstamped : stamp(this.session, unstamped);
    return this.sender.send(stamped, this.settings.physicalDice);
  }

  /** This seat's unsent work in one form. A form over a value that others change uses `Edit`. */
  draft<Value>(name: string, blank: Value): Draft<Value> {
    return new Draft(`${this.api.id}.${this.#seat}.${name}`, blank);
  }

  /** Calls back with new entries. Use it as `$effect(() => table.onEntries(…))`. */
  onEntries(listener: EntryListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => (this.#listeners = this.#listeners.filter((other) => other !== listener));
  }

  /**
   * Calls back when past entries have changed, as in an undo or a removal. `feed` follows by itself:
   * this is for whatever has fetched entries of its own. Call it while a component is being set up.
   */
  onRevision(reread: () => unknown): void {
    let seen = this.#revisions;
    $effect(() => {
      if (this.#revisions !== seen) untrack(reread);
      seen = this.#revisions;
    });
  }

  isOnline(seat: Id | null): boolean {
    return seat !== null && this.online.includes(seat);
  }

  /** Counts down the time of a wait or a vote, by its id. Undefined while its clock is not running. */
  secondsLeft(id: string): number | undefined {
    const clock = this.#clocks.find(({ wait, vote }) => (wait?.id ?? vote) === id);
    const end = clock && this.#moment.clocks?.[clock.id];
    return end === undefined ? undefined : secondsUntil(end);
  }

  /** Undefined until the picture has come, and once it has been taken out. */
  pictureUrl(picture: Id | null | undefined): string | undefined {
    if (!picture || this.settings.removedPictures.includes(picture)) return undefined;
    return this.#pictures.url(picture);
  }

  /** For whatever feeds the table: the present moment. */
  show(moment: Moment<T>): void {
    this.#moment = moment;
    this.#ahead = moment;
  }

  /** For whatever feeds the table: a moment of which only the result is drawn, until `show`. */
  showAhead(moment: Moment<T>): void {
    this.#ahead = moment;
  }

  /** For whatever feeds the table: entries that have just happened. */
  announce(entries: FeedEntry[], arrival: 'live' | 'missed' = 'live'): void {
    for (const listener of this.#listeners) listener(entries, arrival);
  }
}

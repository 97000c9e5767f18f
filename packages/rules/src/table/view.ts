import type { Id } from '@roundkeeper/protocol';
import type { Board } from '../game/game.ts';
import { plain } from '../game/passages.ts';
import { memoize } from '../game/memoize.ts';
import { hasOwnJournal, journalView, type JournalView } from './journal-view.ts';
import { namedSeats } from './names.ts';
import type { Person, PreparedScene } from './preparation.ts';
import {
  type Audience,
  type Pause,
  type Seat,
  type Seed,
  type Settings,
  type Table,
  type Vote,
} from './state.ts';
import { suggestionIn } from './votes.ts';

export type SeatView = Omit<Seat, 'tokenHash'>;
export type VoteView = Omit<Vote, 'command' | 'asShown'> & {
  /** The amount that whoever asked has named. */
  suggested?: number;
};
export type SeedView = Omit<Seed, 'first'>;

export interface TableView extends Settings, JournalView {
  trial: boolean;
  worthKeeping?: true;
  hasGm: boolean;
  paused: Pause | null;
  rewinds: number;
  /** How many have ended. */
  evenings?: number;
  seats: Record<Id, SeatView>;
  returns: Record<Id, { id: Id; seat: Id }>;
  votes: Record<Id, VoteView>;
  removedPictures: Id[];
  seed: SeedView;
  restore?: Table['restore'];
  /** These three are for the GM, or for everybody where there is none. */
  shelf?: Record<Id, object>;
  scenes?: PreparedScene[];
  people?: Record<Id, Person>;
  /** For the GM alone. */
  secretSeed?: SeedView;
}

/** All that one audience sees of a session. */
export interface SessionView<View extends Board = Board> {
  table: TableView;
  game: View;
  /** What a move made from this view names as its step. */
  step: number;
  /** Whether there is anything to take back or restore. Both false for whoever cannot ask. */
  canUndo: boolean;
  canRedo: boolean;
}

/** Seats that have no secret page or pin get the public's view itself, and so share frames. */
export function tableView(table: Table, audience: Audience): TableView {
  const views = viewsOf(table);
  return audience === 'gm' ? views.gm : (views.seats.get(audience) ?? views.public);
}

const viewsOf = memoize((table: Table) => {
  const open = publicView(table);
  const gm: TableView = {
    ...open,
    ...journalView(table, 'gm'),
    ...preparationIn(table),
    secretSeed: seedView(table.seeds.secret),
  };

  const seats = new Map<Id, TableView>();
  for (const { id, gm } of Object.values(table.seats)) {
    if (!gm && hasOwnJournal(table, id)) seats.set(id, { ...open, ...journalView(table, id) });
  }
  return { gm, public: open, seats };
});

function publicView(table: Table): TableView {
  return {
    ...plain(table.settings, ''),
    trial: table.trial,
    ...(table.trial && table.worthKeeping && { worthKeeping: true }),
    hasGm: table.hasGm,
    paused: table.paused,
    rewinds: table.rewinds,
    ...(table.evenings && { evenings: table.evenings }),
    seats: byId(Object.values(namedSeats(table.seats)).map(seatView)),
    returns: byId(Object.values(table.returns).map(({ id, seat }) => ({ id, seat }))),
    votes: byId(Object.values(table.votes).map(voteView)),
    ...journalView(table, 'public'),
    removedPictures: table.removedPictures,
    seed: seedView(table.seeds.open),
    ...(table.restore && { restore: table.restore }),
    ...(!table.hasGm && preparationIn(table)),
  };
}

const sceneView = memoize((scene: PreparedScene) => plain(scene));
const personView = memoize((person: Person) => plain(person));

function preparationIn({
  shelf,
  scenes,
  people,
}: Table): Pick<TableView, 'shelf' | 'scenes' | 'people'> {
  return {
    shelf,
    ...(scenes && { scenes: scenes.map(sceneView) }),
    ...(people && { people: byId(Object.values(people).map(personView)) }),
  };
}

function seatView({ id, name, gm, host, muted }: Seat): SeatView {
  return { id, name, gm, host, muted };
}

function voteView(vote: Vote): VoteView {
  const { id, question, detail, amount, proposer, voters, ballots, carried } = vote;
  const view: VoteView = { id, question, amount, proposer, voters, ballots };
  const suggested = suggestionIn(vote);
  if (suggested !== undefined) view.suggested = suggested;
  if (detail) view.detail = detail;
  if (carried !== undefined) view.carried = carried;
  return plain(view);
}

function seedView({ index, hash, next, salts, saltedBy }: Seed): SeedView {
  return { index, hash, next, salts, saltedBy };
}

function byId<Item extends { id: Id }>(items: Item[]): Record<Id, Item> {
  return Object.fromEntries(items.map((item) => [item.id, item]));
}

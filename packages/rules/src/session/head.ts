import type { Game, Sight } from '../game/game.ts';
import type { Audience } from '../table/audience.ts';
import { tableView, type SessionView } from '../table/view.ts';
import type { Session } from './session.ts';

/** A session with the views that were last sent, which the next ones are diffed against. */
export interface Head {
  session: Session;
  gm: SessionView;
  public: SessionView;
}

/** Given the head before, the new views share all that has not changed with its views. */
export function headOf(game: Game, session: Session, before?: Head): Head {
  return {
    session,
    gm: look(game, session, 'gm', before),
    public: look(game, session, 'public', before),
  };
}

export function viewOf(head: Head, audience: Audience): SessionView {
  if (audience === 'gm' || audience === 'public') return head[audience];

  const table = tableView(head.session.table, audience);
  return table === head.public.table ? head.public : { ...head.public, table };
}

function look(game: Game, session: Session, sight: Sight, before: Head | undefined): SessionView {
  const { table, game: state, ledger } = session;
  const earlier = before && { state: before.session.game, view: before[sight].game };
  const mayRewind = sight === 'gm' || !table.hasGm;

  return {
    table: before?.session.table === table ? before[sight].table : tableView(table, sight),
    game: earlier?.state === state ? earlier.view : game.view(state, sight, earlier),
    step: ledger.steps.count,
    canUndo: mayRewind && ledger.timeline.last !== null,
    canRedo: mayRewind && ledger.timeline.redo.length > 0,
  };
}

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

export function headOf(game: Game, session: Session): Head {
  return { session, gm: look(game, session, 'gm'), public: look(game, session, 'public') };
}

export function viewOf(head: Head, audience: Audience): SessionView {
  if (audience === 'gm') return head.gm;

  const table = tableView(head.session.table, audience);
  return table === head.public.table ? head.public : { ...head.public, table };
}

function look(game: Game, { table, game: state, ledger }: Session, sight: Sight): SessionView {
  const mayRewind = sight === 'gm' || !table.hasGm;
  return {
    table: tableView(table, sight),
    game: game.view(state, sight),
    canUndo: mayRewind && ledger.timeline.last !== null,
    canRedo: mayRewind && ledger.timeline.redo.length > 0,
  };
}

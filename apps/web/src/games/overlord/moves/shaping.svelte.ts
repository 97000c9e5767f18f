import type { Id } from '@roundkeeper/protocol';
import type { Strike, View } from '@roundkeeper/rules/games/overlord';

export type Shape = Pick<Strike, 'reach' | 'effect' | 'avoid'>;

const turnOf = ({ fight }: View, by: Id) => `${fight?.id} ${fight?.round} ${by}`;

/** The boost picked for an attack. It lasts one turn, so that nobody pays for it by accident. */
class Shaping {
  #picked = $state.raw<{ turn: string; shape: Shape }>();

  of(view: View, by: Id): Shape {
    return this.#picked?.turn === turnOf(view, by) ? this.#picked.shape : {};
  }

  change(view: View, by: Id, change: Shape): void {
    this.#picked = { turn: turnOf(view, by), shape: { ...this.of(view, by), ...change } };
  }
}

export const shaping = new Shaping();

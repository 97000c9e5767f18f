import {
  helpfulDirection,
  preview,
  spotsIn,
  unspentClasses,
  type Result,
  type SeenFighter,
  type Spending,
} from '@roundkeeper/rules/games/overlord';
import type { OverlordTable } from '../table.ts';

/** A class, a number and a direction picked by hand, and what spending it so would do. */
export class HandPick {
  className = $state<string>();
  place = $state(0);
  /** Until the player says, the direction is the one that helps their side. */
  chosenDirection = $state<Spending['direction']>();
  fits = $state(false);

  constructor(
    private readonly table: OverlordTable,
    private readonly of: { readonly by?: SeenFighter; readonly result?: Result },
  ) {}

  readonly classes = $derived.by(() =>
    this.of.by ? unspentClasses(this.table.view, this.of.by) : [],
  );
  readonly spent = $derived(
    this.classes.find(({ name }) => name === this.className) ?? this.classes[0],
  );
  readonly spots = $derived.by(() =>
    this.of.result ? spotsIn(this.of.result, this.table.view.rules) : [],
  );
  readonly spot = $derived(this.spots[this.place] ?? this.spots[0]);

  readonly direction = $derived.by(() => {
    const { by, result } = this.of;
    const helpful =
      by && result && this.spot && helpfulDirection(this.table.view, by, result, this.spot);
    return this.chosenDirection ?? helpful ?? 'lower';
  });

  readonly offer = $derived.by(() => {
    const { spent, spot, direction, fits } = this;
    const { by } = this.of;
    if (!by || !spent || !spot) return undefined;
    return preview(this.table.view, by, [{ ...spot, class: spent.name, direction, fits }]);
  });

  /** What helps on one number may hinder on another. */
  moveTo(place: number): void {
    this.place = place;
    this.chosenDirection = undefined;
  }
}

import type { Id } from '@roundkeeper/protocol';
import { canMove, listed, type EncounterTypes, type Seen } from '@roundkeeper/rules/encounter';
import { SvelteMap } from 'svelte/reactivity';
import type { Table } from '../../table/table.svelte.ts';
import type { FightScreens, Move } from '../screens.ts';

/** What aiming needs to know of the fight on screen. */
interface Arena {
  readonly table: Table<EncounterTypes>;
  readonly screens: FightScreens;
  readonly interactive: boolean;
  readonly view: EncounterTypes['view'];
  readonly active: Seen | undefined;
  combatant(id: Id | undefined): Seen | undefined;
  controls(combatant: Seen): boolean;
}

interface Aimed {
  key: string;
  targets: Id[];
}

/** Two taps, the move and the target, and the memory that makes the same again one tap. */
export class Aim {
  readonly #arena: Arena;
  readonly #last = new SvelteMap<Id, Aimed>();
  #begun = $state.raw<Aimed & { step: string }>();
  /** A hidden foe with which the GM means to cut in. */
  ambusher = $state<Id>();

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  readonly actor: Seen | undefined = $derived.by(() => {
    const arena = this.#arena;
    if (!arena.interactive) return undefined;
    return [arena.combatant(this.ambusher), arena.active].find(
      (each) => each && arena.controls(each) && canMove(arena.view, each),
    );
  });

  readonly moves: Move[] = $derived.by(() =>
    this.actor ? this.#arena.screens.moves(this.#arena.view, this.actor) : [],
  );

  /** A half-made move is dropped once its maker has moved, or the turn has gone to another. */
  readonly #step = $derived.by(
    () => `${this.actor?.id} ${this.#arena.table.sender?.moves} ${this.#arena.view.fight?.round}`,
  );

  readonly #whole = $derived.by(() =>
    this.#begun?.step === this.#step ? this.#usable(this.#begun.key) : undefined,
  );

  readonly #soFar = $derived.by(
    () => this.#begun?.targets.filter((id) => this.canTarget(id)) ?? [],
  );

  /** The move that is being aimed, or the part of it that is. */
  readonly move: Move | undefined = $derived.by(() => {
    const move = this.#whole;
    if (!move?.parts || move.targets?.length === 1) return move;

    const names = this.#soFar.flatMap((id) => this.#arena.combatant(id)?.name ?? []);
    return {
      ...move,
      label: `${move.label}, ${move.parts[this.#soFar.length]}`,
      help:
        names.length > 0 ? `Aimed so far at ${listed(names)}, who can be picked again.` : move.help,
      most: 1,
    };
  });

  /** The targets that the move could go with as it is. One in parts has to be aimed to the end. */
  readonly picked = $derived(this.#whole?.parts ? [] : this.#soFar);

  readonly again = $derived.by(() => {
    const last = this.actor && this.#last.get(this.actor.id);
    const move = last && this.#usable(last.key);
    const targets = last?.targets.filter((id) => move?.targets?.includes(id)) ?? [];
    return move && targets.length > 0
      ? { move, targets: targets.slice(0, move.most ?? 1) }
      : undefined;
  });

  canTarget(id: Id): boolean {
    return this.#whole?.targets?.includes(id) ?? false;
  }

  async begin(move: Move): Promise<void> {
    if (move.targets) this.#begun = { key: move.key, targets: [], step: this.#step };
    else await this.make(move, []);
  }

  cancel(): void {
    this.#begun = undefined;
  }

  /** The move is made as soon as it has all the targets that it can take. */
  async pick(id: Id): Promise<void> {
    const [move, picked] = [this.#whole, this.#soFar];
    if (!move?.targets) return;

    const isTakenBack = !move.parts && picked.includes(id);
    const targets = isTakenBack ? picked.filter((other) => other !== id) : [...picked, id];
    if (targets.length >= Math.min(move.most ?? 1, move.targets.length))
      await this.make(
        move,
        targets.filter((each, place) => targets.indexOf(each) === place),
      );
    else this.#begun = { key: move.key, targets, step: this.#step };
  }

  async make(move: Move, targets: Id[]): Promise<void> {
    const { actor } = this;
    const command = move.command(targets);
    const isMade = command !== undefined && (await this.#arena.table.send(command));
    if (actor && isMade && targets.length > 0) this.#last.set(actor.id, { key: move.key, targets });
    if (isMade || !command) this.cancel();
  }

  #usable(key: string): Move | undefined {
    return this.moves.find((move) => move.key === key && !move.disabled);
  }
}

import { packPatches } from '@roundkeeper/protocol';
import { revOf, updateFor, type Commit, type Update } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { Parcel } from './listener.ts';

/** One row's `u` messages. Each is encoded once, however many sockets it goes to. */
export class Updates {
  readonly #bodies = new Map<Update, string>();
  readonly #parcels: { update: Update; rev: number; parcel: Parcel }[] = [];

  constructor(private readonly commit: Commit) {}

  /** Undefined if the audience sees nothing of the row, and `resync` if it alters the past feed. */
  for(audience: Audience, answering?: string): Parcel | 'resync' | undefined {
    const update = updateFor(this.commit, audience);
    if (!update) return undefined;
    if (update.entries.some(({ revises }) => revises)) return 'resync';

    const rev = revOf(this.commit.head.session.ledger, audience);
    if (answering !== undefined) {
      return new Parcel([`["u",${rev},${this.#body(update)},${JSON.stringify(answering)}]`]);
    }

    const made = this.#parcels.find((made) => made.update === update && made.rev === rev);
    if (made) return made.parcel;

    const parcel = new Parcel([`["u",${rev},${this.#body(update)}]`]);
    this.#parcels.push({ update, rev, parcel });
    return parcel;
  }

  #body(update: Update): string {
    let body = this.#bodies.get(update);
    if (body === undefined) {
      body = `${JSON.stringify(packPatches(update.patches))},${JSON.stringify(update.entries)}`;
      this.#bodies.set(update, body);
    }
    return body;
  }
}

import { changesBetween, packEntry, type Changes } from '@roundkeeper/protocol';
import { revOf, updateFor, type Commit, type Head, type Update } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { viewWithoutDocuments } from './documents.ts';
import { Frame } from './subscriber.ts';

interface Encoded {
  update: Update;
  rev: number;
  changes: string;
  entries: string;
  /** The JSON of the message, up to where a command's id may follow. */
  start: string;
  frame: Frame | undefined;
}

/** One row's `u` messages, for one kind of view. Each is encoded once, however many get it. */
export class Updates {
  readonly #encoded: Encoded[] = [];

  constructor(
    private readonly commit: Commit,
    /** Given the head before the row, the changes are those of views without documents. */
    private readonly before?: Head,
  ) {}

  /** Undefined if the audience sees nothing of the row, and `resync` if it alters the past feed. */
  for(audience: Audience, answering?: string): Frame | 'resync' | undefined {
    const update = updateFor(this.commit, audience);
    if (!update) return undefined;
    if (update.entries.some((entry) => entry.revises)) return 'resync';

    const encoded = this.#encode(update, audience);
    if (answering === undefined) return (encoded.frame ??= new Frame([`${encoded.start}]`]));
    return new Frame([`${encoded.start},${JSON.stringify(answering)}]`]);
  }

  #encode(update: Update, audience: Audience): Encoded {
    const rev = revOf(this.commit.head.session.ledger, audience);
    const known = this.#encoded.find((made) => made.update === update && made.rev === rev);
    if (known) return known;

    // A GM often differs from the public only in its revision, or only in its changes.
    const changes =
      this.#encoded.find((made) => made.update === update)?.changes ??
      JSON.stringify(this.#changes(update, audience));
    const entries =
      this.#encoded.find((made) => made.update.entries === update.entries)?.entries ??
      JSON.stringify(update.entries.map(packEntry));

    const start = `["u",${rev},${changes},${entries}`;
    const encoded = { update, rev, changes, entries, start, frame: undefined };
    this.#encoded.push(encoded);
    return encoded;
  }

  #changes(update: Update, audience: Audience): Changes {
    const { before, commit } = this;
    if (!before) return update.changes;

    // Seats share the public's update, so it must not be made from the view of any one of them.
    const owner = update === commit.public ? 'public' : audience;
    return changesBetween(
      viewWithoutDocuments(before, owner),
      viewWithoutDocuments(commit.head, owner),
    );
  }
}

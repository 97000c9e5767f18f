import { packEntry } from '@roundkeeper/protocol';
import { revOf, updateFor, type Commit, type Update } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { Frame } from './subscriber.ts';

interface Encoded {
  update: Update;
  rev: number;
  /** The JSON of its entries, and of the whole message up to where a command's id may follow. */
  entries: string;
  start: string;
  revises: boolean;
  frame: Frame | undefined;
}

/** One row's `u` messages. Each is encoded once, however many sockets it goes to. */
export class Updates {
  readonly #encoded: Encoded[] = [];

  constructor(private readonly commit: Commit) {}

  /** Undefined if the audience sees nothing of the row, and `resync` if it alters the past feed. */
  for(audience: Audience, answering?: string): Frame | 'resync' | undefined {
    const update = updateFor(this.commit, audience);
    if (!update) return undefined;

    const encoded = this.#encode(update, revOf(this.commit.head.session.ledger, audience));
    if (encoded.revises) return 'resync';
    if (answering === undefined) return (encoded.frame ??= new Frame([`${encoded.start}]`]));
    return new Frame([`${encoded.start},${JSON.stringify(answering)}]`]);
  }

  #encode(update: Update, rev: number): Encoded {
    let alike: Encoded | undefined;
    for (const made of this.#encoded) {
      if (made.update === update && made.rev === rev) return made;
      if (made.update.entries === update.entries) alike = made;
    }

    const entries = alike?.entries ?? JSON.stringify(update.entries.map(packEntry));
    const start = `["u",${rev},${JSON.stringify(update.changes)},${entries}`;
    const revises = update.entries.some((entry) => entry.revises);
    const encoded = { update, rev, entries, start, revises, frame: undefined };
    this.#encoded.push(encoded);
    return encoded;
  }
}

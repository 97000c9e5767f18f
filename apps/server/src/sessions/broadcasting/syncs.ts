import type { Problem } from '@roundkeeper/protocol';
import { revOf, viewOf, type Head } from '@roundkeeper/rules/session';
import type { Audience } from '@roundkeeper/rules/table';
import { Feed, type SessionLog } from '../../log/index.ts';
import { problemOf, type Logger } from '../../refused.ts';
import { Throttle } from '../throttle.ts';
import { viewWithoutDocuments } from './documents.ts';
import { encodeInTurns, type Pieces, type SharedJson } from './shared-json.ts';
import { Frame, type Subscriber } from './subscriber.ts';

/** Reaches one character of a game's view, and one item of the shelf. */
const MEMBER_DEPTH = 2;

/** The syncs of one moment of a session. Whatever several of them hold is read and encoded once. */
export class Syncs {
  readonly #parts = new Map<unknown, Promise<string | SharedJson>>();
  readonly #feeds = new Map<string, Promise<string>>();
  readonly #frames = new Map<string, Promise<Frame>>();
  readonly #largeAnswers = new Throttle(1);

  constructor(
    private readonly log: SessionLog,
    private readonly logger: Logger,
    private readonly head: Head,
  ) {}

  /** A fresh view, and the feed from `after` on. */
  frame(
    { seat, documentsOnDemand }: Subscriber,
    audience: Audience,
    after: string | undefined,
  ): Promise<Frame | Problem> {
    const build = async (): Promise<Frame> => {
      const view = (documentsOnDemand ? viewWithoutDocuments : viewOf)(this.head, audience);
      const feed = await this.#feed(audience, after);
      const start = `["sync",{"seat":${JSON.stringify(seat)},`;
      return new Frame([[start, ...(await this.#fields(audience, view)), ',', feed, '}]']]);
    };

    // A crowd shares one frame. A seat's is its own, and would only be kept as garbage.
    const key = JSON.stringify([documentsOnDemand, after]);
    const frame = seat === null ? once(this.#frames, key, build) : build();
    return frame.catch((error: unknown) => problemOf(error, this.logger));
  }

  /** The JSON of `{ rev, view }`. */
  async view(audience: Audience): Promise<Pieces> {
    const fields = await this.#fields(audience, viewOf(this.head, audience));
    if (fields.some((piece) => typeof piece !== 'string')) await this.#largeAnswers.pass();
    return ['{', ...fields, '}'];
  }

  /** Players differ only in the table's part of the view, so each part is encoded by itself. */
  async #fields(audience: Audience, view: object): Promise<Pieces> {
    const pieces: Pieces = [`"rev":${revOf(this.head.session.ledger, audience)},"view":`];
    for (const [index, [key, part]] of Object.entries(view).entries()) {
      pieces.push(`${index === 0 ? '{' : ','}${JSON.stringify(key)}:`);
      pieces.push(await once(this.#parts, part, () => encodeInTurns(part, MEMBER_DEPTH)));
    }
    return [...pieces, '}'];
  }

  #feed(audience: Audience, after: string | undefined): Promise<string> {
    return once(this.#feeds, JSON.stringify([audience, after]), async () => {
      const { feed, follows } = await new Feed(this.log, this.head.session, audience).since(after);
      return `"feed":${JSON.stringify(feed)},"follows":${follows}`;
    });
  }
}

/** A failure is not kept, so the next caller tries again. */
function once<Key, Value>(
  made: Map<Key, Promise<Value>>,
  key: Key,
  make: () => Promise<Value>,
): Promise<Value> {
  const known = made.get(key);
  if (known) return known;

  const value = make();
  made.set(key, value);
  value.catch(() => made.delete(key));
  return value;
}

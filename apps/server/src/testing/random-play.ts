import { ApiError, type Api, type SessionApi } from '@roundkeeper/client';
import type { CreatedSession, EntryWord, EntryWords, FeedEntry, Id } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { PNG } from './pictures.ts';
import { CAMPAIGNS } from './random-campaign.ts';
import { AUTHORS, Chance, MARKER, type AnyCommand, type Author } from './random-content.ts';
import { sceneCommand } from './random-scenes.ts';

const FEWEST_SEATS = 3;
const MOST_SEATS = 4;

/** Several seats that do at random all that a table can do, through the API alone. */
export class RandomPlay {
  /** The token of each seat that is still at the table. */
  readonly tokens = new Map<Id, string>();
  /** The commands that the server took, with their ids. */
  readonly sent: { seat: Id; id: string; command: AnyCommand }[] = [];
  /** The words that were taken out, of those that were written only once. */
  readonly erased: EntryWord[] = [];
  readonly pictures: Id[] = [];

  readonly #chance: Chance;
  readonly #entries: FeedEntry[] = [];
  #requests = 0;

  constructor(
    public api: Api,
    private readonly game: string,
    readonly created: CreatedSession,
    seed: number,
  ) {
    this.#chance = new Chance(seed);
    this.tokens.set(created.seat, created.token);
  }

  as(seat: Id): SessionApi<SessionView> {
    return this.api.session(this.created.id, this.tokens.get(seat) ?? '');
  }

  /** Plays until the server has taken this many more commands. */
  async play(commands: number): Promise<void> {
    const goal = this.sent.length + commands;
    while (this.tokens.size < FEWEST_SEATS) await this.#join();
    while (this.sent.length < goal) await this.#step().catch(unlessRefused);
  }

  async #step(): Promise<void> {
    const chance = this.#chance;
    const anybody = chance.pick([...this.tokens.keys()]) ?? this.created.seat;
    const host = this.created.seat;
    const seat = chance.oneIn(2) ? host : anybody;

    await chance.weighted<() => Promise<unknown>>([
      [30, () => this.#move(seat)],
      [24, () => this.#author(seat, AUTHORS[this.game])],
      [14, () => this.#author(seat, sceneCommand)],
      [this.game in CAMPAIGNS ? 18 : 0, () => this.#author(seat, CAMPAIGNS[this.game])],
      [10, () => this.#talk(anybody)],
      [8, () => this.#vote()],
      [8, () => this.#rewind(host)],
      [6, () => this.#prepare(host)],
      [10, () => this.#keepJournal(seat)],
      [6, () => this.takeOut()],
      [3, () => this.#changeSeats(anybody)],
      [2, () => this.#upload(host)],
    ])?.();
  }

  async #move(seat: Id): Promise<void> {
    const action = this.#chance.pick(await this.as(seat).actions({ offers: true }));
    if (action) await this.#send(seat, action.command);
  }

  async #author(seat: Id, author: Author | undefined): Promise<void> {
    const { view } = await this.as(seat).view();
    const picture = this.#chance.pick(this.pictures);
    const command = author?.({ chance: this.#chance, view, seat, picture });
    if (command) await this.#send(seat, command);
  }

  async #talk(seat: Id): Promise<void> {
    const chance = this.#chance;
    const [text, to] = [chance.line(), chance.pick([...this.tokens.keys()])];
    const command = chance.weighted<AnyCommand>([
      [3, { type: 'chat.say', text }],
      [2, { type: 'chat.whisper', text, to }],
      [3, { type: 'dice.roll', notation: `2d6 # ${text}`, secret: chance.oneIn(3) }],
      [1, { type: 'table.agree', note: chance.oneIn(5) ? '' : text }],
      [1, { type: 'dice.reveal' }],
    ]);
    if (command) await this.#send(seat, command);
  }

  /** Some votes are left open, for later play and erasures to pass by. */
  async #vote(): Promise<void> {
    const { view } = await this.as(this.created.seat).view();
    const votes = Object.values(view.table.votes);

    for (const vote of votes.filter(() => !this.#chance.oneIn(3))) {
      const ballot = vote.amount?.min ?? !this.#chance.oneIn(6);
      for (const seat of this.tokens.keys()) {
        if (seat in vote.ballots) continue;
        await this.#send(seat, { type: 'vote.cast', vote: vote.id, ballot }).catch(unlessRefused);
      }
    }
  }

  async #rewind(seat: Id): Promise<void> {
    const entry = this.#entry(({ kind }) => kind === 'move' || kind === 'story');
    const command = this.#chance.weighted<AnyCommand>([
      [4, { type: 'rewind.undo' }],
      [3, { type: 'rewind.redo' }],
      [2, { type: 'rewind.to', entry }],
      [2, { type: 'rewind.bringBack', entry }],
      [1, { type: 'rewind.bringBack', entry: this.#entry(({ undoes }) => undoes === true) }],
    ]);
    if (command) await this.#send(seat, command);
  }

  async #prepare(seat: Id): Promise<void> {
    const chance = this.#chance;
    const handout = { title: chance.name(), picture: chance.pick(this.pictures) };
    const text = `${chance.line()}\n${chance.line()}`;
    const command = chance.weighted<AnyCommand>([
      [2, { type: 'notes.write', text }],
      [1, { type: 'notes.write', text: '' }],
      [2, { type: 'handout.give', ...handout, text }],
      [1, { type: 'handout.give', ...handout, to: [chance.pick([...this.tokens.keys()])] }],
      [1, { type: 'table.arrange', spectatorChat: chance.oneIn(2), name: chance.name() }],
    ]);
    if (command) await this.#send(seat, command);
  }

  async #keepJournal(seat: Id): Promise<void> {
    const chance = this.#chance;
    const { view } = await this.as(seat).view();
    const { id, title = '', text = '' } = chance.pick(Object.values(view.table.pages)) ?? {};
    const fresh = {
      title: chance.name(),
      text: chance.line(),
      picture: chance.pick(this.pictures),
    };
    const entry = this.#entry(() => true);

    const command = chance.weighted<AnyCommand>([
      [3, { type: 'page.put', ...fresh, secret: chance.oneIn(2) }],
      [1, { type: 'page.put', ...fresh, kind: 'handout' }],
      [4, { type: 'page.put', id, text: `${text}\n${fresh.text}`, base: { title, text } }],
      [2, { type: 'page.put', id, secret: chance.oneIn(2) }],
      [
        2,
        {
          type: 'page.give',
          id,
          to: chance.oneIn(2) ? 'all' : [chance.pick([...this.tokens.keys()])],
        },
      ],
      [1, { type: 'page.remove', id }],
      [3, { type: 'entry.pin', entry }],
      [1, { type: 'entry.unpin', entry }],
    ]);
    if (command) await this.#send(seat, command);
  }

  async takeOut(): Promise<void> {
    const host = this.created.seat;
    if (this.pictures.length > 1 && this.#chance.oneIn(8)) {
      return this.#send(host, { type: 'entry.removePicture', picture: this.pictures.shift() });
    }

    const entry = this.#entry(() => true);
    if (this.#chance.oneIn(4)) return this.#send(host, { type: 'entry.remove', entry });

    const { words } = await this.as(host).json<EntryWords>(`/feed/${entry}/words`);
    const chosen = words.filter(() => this.#chance.oneIn(2));
    await this.#send(host, {
      type: 'entry.remove',
      entry,
      words: chosen.map(({ place }) => place),
    });
    this.erased.push(...chosen.filter(({ text }) => text.match(MARKER)));
  }

  async #changeSeats(seat: Id): Promise<void> {
    if (this.tokens.size < MOST_SEATS) return this.#join();
    if (this.#chance.oneIn(2)) {
      return this.#send(seat, { type: 'seat.rename', name: this.#chance.name() });
    }
    await this.#send(this.created.seat, { type: 'seat.remove', seat });
    this.tokens.delete(seat);
  }

  async #join(): Promise<void> {
    const { id, invites } = this.created;
    const joining = { invite: invites.player, name: this.#chance.name(), id: this.#nextId() };
    const { seat, token } = await this.api.join(id, joining);
    this.tokens.set(seat, token);
  }

  async #upload(seat: Id): Promise<void> {
    // Bytes after its end make it a picture of its own.
    const { id } = await this.as(seat).upload(new Blob([PNG, this.#nextId()]));
    this.pictures.push(id);
  }

  /** Usually a recent one, and sometimes any. */
  #entry(fits: (entry: FeedEntry) => boolean): string | undefined {
    const entries = this.#entries.filter(fits);
    return this.#chance.pick(this.#chance.oneIn(3) ? entries : entries.slice(-8))?.id;
  }

  async #send(seat: Id, command: AnyCommand): Promise<void> {
    const id = this.#nextId();
    const { feed } = await this.as(seat).send(command, id);
    this.sent.push({ seat, id, command });
    this.#entries.push(...feed);
  }

  #nextId(): string {
    return `random-play-request-${++this.#requests}`;
  }
}

/** Much that is tried at random is not allowed just then. A failure of the server is no refusal. */
function unlessRefused(error: unknown): void {
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  if (!isRefusal) throw error;
}

import { isFields } from '@roundkeeper/protocol';
import type {
  Accepted,
  ActionsQuery,
  CreatedSession,
  DocumentAnswer,
  EntryWords,
  FeedPage,
  FeedQuery,
  HostInfo,
  Id,
  Invites,
  Joining,
  ListedAction,
  LoadedAdventure,
  MilestonesAnswer,
  RecapAnswer,
  NewSession,
  Problem,
  ProblemCode,
  Reason,
  Returning,
  Seated,
  SessionInfo,
  ViewQuery,
} from '@roundkeeper/protocol';
import { randomId } from './random-id.ts';

/** A call that the server refused. Its status is 0 if the server could not be reached. */
export class ApiError extends Error {
  readonly code: ProblemCode;
  readonly reason: Reason;

  constructor(
    readonly status: number,
    readonly problem: Problem,
  ) {
    super(problem.message);
    this.code = problem.code;
    this.reason = problem.reason;
  }
}

export interface Call {
  method?: 'GET' | 'POST' | 'DELETE';
  token?: string;
  query?: Record<string, string | number | boolean | undefined>;
  /** A file goes as it is, and anything else as JSON. */
  body?: Blob | object;
  signal?: AbortSignal;
}

const UNREACHABLE: Problem = {
  code: 'unavailable',
  reason: 'server_unreachable',
  message: 'The server cannot be reached.',
};

const TOO_LARGE_FOR_PROXY: Problem = {
  code: 'too_large',
  reason: 'too_large_for_proxy',
  message: 'A proxy in front of the server takes nothing this large. Its host can raise the limit.',
};

const CUT_OFF: Problem = {
  code: 'too_large',
  reason: 'upload_cut_off',
  message:
    'The upload was cut off, though the server answers. If that happens again, a proxy in front of it takes nothing this large. Its host can raise the limit.',
};

/** No proxy's limit is lower than this. */
export const SMALL_BODY_BYTES = 8_000;
const PROBE_MS = 5_000;

type Fetch = (url: URL, request: RequestInit) => Promise<Response>;

/** The HTTP API of one server. Every call throws an `ApiError` unless it succeeds. */
export class Api {
  /** @param url The server's origin, such as `http://localhost:4747`. */
  constructor(
    readonly url: string,
    private readonly send: Fetch = (...request) => fetch(...request),
  ) {}

  host(): Promise<HostInfo> {
    return this.json('/api/host');
  }

  create(session: NewSession, creationKey?: string): Promise<CreatedSession> {
    return this.json('/api/sessions', { body: session, token: creationKey });
  }

  import(file: Blob, creationKey?: string): Promise<CreatedSession> {
    const body = file.slice(0, file.size, 'application/json');
    return this.json('/api/imports', { body, token: creationKey });
  }

  /** Keep `id` (see `randomId`) for a retry, which then makes no second seat. */
  join(session: string, joining: Joining): Promise<Seated> {
    return this.json(`${pathOf(session)}/seats`, { body: joining });
  }

  /** Asks for a seat back. The token works once the GM approves: poll `info` with it. */
  askToReturn(session: string, returning: Returning): Promise<Seated> {
    return this.json(`${pathOf(session)}/returns`, { body: returning });
  }

  odds(game: string, query: Call['query']): Promise<Record<string, number | boolean>> {
    return this.json(`/api/odds/${encodeURIComponent(game)}`, { query });
  }

  session<View = unknown>(id: string, token: string): SessionApi<View> {
    return new SessionApi(this, id, token);
  }

  async json<Answer>(path: string, call?: Call): Promise<Answer> {
    const response = await this.fetch(path, call);
    // The line can drop in mid-answer, and a network's sign-in page can answer in the server's place.
    return response
      .text()
      .then(JSON.parse)
      .catch(() => Promise.reject(new ApiError(0, UNREACHABLE)));
  }

  async fetch(
    path: string,
    { method, token, query = {}, body, signal }: Call = {},
  ): Promise<Response> {
    const url = new URL(path, this.url);
    for (const [key, value] of Object.entries(query)) {
      if (value !== undefined) url.searchParams.set(key, String(value));
    }

    const isJson = body !== undefined && !(body instanceof Blob);
    const headers = new Headers(isJson ? { 'content-type': 'application/json' } : {});
    if (token) headers.set('authorization', `Bearer ${encodeURIComponent(token)}`);

    const payload = isJson ? JSON.stringify(body) : body;
    const request = { method: method ?? (body ? 'POST' : 'GET'), headers, body: payload, signal };
    const response = await this.send(url, request).catch(async () => {
      throw new ApiError(
        0,
        !signal?.aborted && (await this.#wasCutOff(payload)) ? CUT_OFF : UNREACHABLE,
      );
    });
    if (response.ok) return response;

    // A proxy answers for a server that is down, or a body past its own limit, in words of its own.
    const answer: unknown = await response.json().catch(() => undefined);
    const fromProxy = response.status === 413 ? TOO_LARGE_FOR_PROXY : UNREACHABLE;
    throw new ApiError(response.status, isProblem(answer) ? answer : fromProxy);
  }

  /** A proxy that refuses a body often hangs up before its 413 is read, as if the server were down. */
  async #wasCutOff(payload: Blob | string = ''): Promise<boolean> {
    if (new Blob([payload]).size < SMALL_BODY_BYTES) return false;

    const probe = fetch(new URL('/api/host', this.url), { signal: AbortSignal.timeout(PROBE_MS) });
    return probe.then(
      ({ ok }) => ok,
      () => false,
    );
  }
}

function isProblem(answer: unknown): answer is Problem {
  return (
    isFields(answer) &&
    ['code', 'reason', 'message'].every((key) => typeof answer[key] === 'string')
  );
}

/** The calls on one session, as the bearer of a token or an invite. */
export class SessionApi<View = unknown> {
  constructor(
    readonly server: Api,
    readonly id: string,
    readonly token: string,
  ) {}

  info(): Promise<SessionInfo> {
    return this.json('');
  }

  view(query?: ViewQuery): Promise<{ rev: number; view: View }> {
    return this.json('/view', { query });
  }

  document(name: string): Promise<DocumentAnswer> {
    return this.json(`/documents/${encodeURIComponent(name)}`);
  }

  actions(query?: ActionsQuery): Promise<ListedAction[]> {
    return this.json('/actions', { query });
  }

  send<Command extends { type: string }>(command: Command, id = randomId()): Promise<Accepted> {
    return this.json('/commands', { body: { id, command } });
  }

  feed(query?: Partial<FeedQuery>): Promise<FeedPage> {
    return this.json('/feed', { query });
  }

  milestones(): Promise<MilestonesAnswer> {
    return this.json('/milestones');
  }

  recap(): Promise<RecapAnswer> {
    return this.json('/recap');
  }

  /** The people's words in a feed entry, which `entry.remove` can take out. It takes the keys. */
  words(entry: string): Promise<EntryWords> {
    return this.json(`/feed/${encodeURIComponent(entry)}/words`);
  }

  invites(): Promise<Invites> {
    return this.json('/invites');
  }

  /** A new token for a seat. Its old one stops working. */
  handOver(seat: Id): Promise<Seated> {
    return this.json(`/seats/${seat}/token`, { method: 'POST' });
  }

  /** For the host: ends both invites and every seat's token, this one too. */
  renewLinks(): Promise<CreatedSession> {
    return this.json('/links', { method: 'POST' });
  }

  upload(picture: Blob): Promise<{ id: Id }> {
    return this.json('/pictures', { body: picture });
  }

  async picture(id: Id): Promise<Blob> {
    return (await this.fetch(`/pictures/${id}`)).blob();
  }

  /** Every scene, unless some are named, with their handouts and any other `pages`. */
  async saveAdventure(choice: { title?: string; scenes?: Id[]; pages?: Id[] } = {}): Promise<Blob> {
    const query = { ...choice, scenes: choice.scenes?.join(), pages: choice.pages?.join() };
    return (await this.fetch('/adventure', { query })).blob();
  }

  loadAdventure(file: Blob): Promise<LoadedAdventure> {
    return this.json('/adventure', { body: file });
  }

  async export(): Promise<Blob> {
    return (await this.fetch('/export')).blob();
  }

  async delete(): Promise<void> {
    await this.fetch('', { method: 'DELETE' });
  }

  json<Answer>(path: string, call?: Call): Promise<Answer> {
    return this.server.json(pathOf(this.id) + path, { ...call, token: this.token });
  }

  fetch(path: string, call?: Call): Promise<Response> {
    return this.server.fetch(pathOf(this.id) + path, { ...call, token: this.token });
  }
}

export function pathOf(session: string): string {
  return `/api/sessions/${encodeURIComponent(session)}`;
}

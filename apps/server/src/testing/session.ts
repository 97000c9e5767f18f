import {
  PlayerConnection,
  SpectatorConnection,
  type Api,
  type SessionApi,
} from '@roundkeeper/client';
import type { CreatedSession, Id, Invites } from '@roundkeeper/protocol';
import type { SessionView } from '@roundkeeper/rules/table';
import { WebSocket } from 'ws';

type Caller = SessionApi<SessionView>;
export type Player = Caller & { seat: Id };

/** What a session needs of the test server that it is on. */
interface Server {
  readonly url: string;
  readonly api: Api;
  readonly opened: { close(): unknown }[];
}

/** A session on a test server, with each way of reaching it. */
export class TestSession {
  readonly id: string;
  readonly invites: Invites;
  readonly host: Player;
  readonly spectator: Caller;

  constructor(
    private readonly server: Server,
    private readonly created: CreatedSession,
  ) {
    this.id = created.id;
    this.invites = created.invites;
    this.host = Object.assign(this.as(created.token), { seat: created.seat });
    this.spectator = this.as(created.invites.spectator);
  }

  as(token: string): Caller {
    return this.server.api.session(this.id, token);
  }

  /** The same session through another server on its store. */
  on(server: Server): TestSession {
    return new TestSession(server, this.created);
  }

  async join(name: string): Promise<Player> {
    const { seat, token } = await this.server.api.join(this.id, {
      invite: this.invites.player,
      name,
    });
    return Object.assign(this.as(token), { seat });
  }

  connect({ token }: { token: string } = this.host): Promise<PlayerConnection<SessionView>> {
    const options = { url: this.server.url, session: this.id, token, WebSocket };
    return this.#keep(new PlayerConnection<SessionView>(options)).ready();
  }

  watch({ token }: { token: string } = this.spectator): Promise<SpectatorConnection<SessionView>> {
    const options = { url: this.server.url, session: this.id, token, WebSocket };
    return this.#keep(new SpectatorConnection<SessionView>(options)).ready();
  }

  #keep<Opened extends { close(): void }>(connection: Opened): Opened {
    this.server.opened.push(connection);
    return connection;
  }
}

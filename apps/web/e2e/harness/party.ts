import type { NewSession } from '@roundkeeper/protocol';
import type { Devices } from './devices.ts';
import type { Server } from './server.ts';
import { atTable } from './steps.ts';

/** A session set up through the API, for tests that are about what comes after the door. */
export async function gather(server: Server, open: Devices['open'], setup: NewSession) {
  const { id, token, invites } = await server.api.create(setup);
  const api = server.api.session(id, token);
  const visit = async (screen: 'phone' | 'laptop', key: string) =>
    atTable(await open(screen, server.link(id, key)));

  return {
    id,
    invites,
    /** The API, as the creator. */
    api,
    host: (screen: 'phone' | 'laptop' = 'laptop') => visit(screen, token),
    spectator: (screen: 'phone' | 'laptop' = 'laptop') => visit(screen, invites.spectator),

    async player(name: string, screen: 'phone' | 'laptop' = 'phone') {
      const seated = await server.api.join(id, { invite: invites.player, name });
      return visit(screen, seated.token);
    },

    /** Makes the creator's first listed move, and returns the first line that it adds to the feed. */
    async move() {
      const [action] = await api.actions();
      if (!action) throw new Error('The creator has no move to make.');
      return (await api.send(action.command)).feed[0]?.text ?? '';
    },
  };
}

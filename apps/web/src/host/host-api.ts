import type { Call } from '@roundkeeper/client';
import type { HostedSessions, HostInfo, TunnelProgram } from '@roundkeeper/protocol';
import { server } from '../app/server.ts';
import { hostKey } from './host-key.ts';

const asHost = (call?: Call): Call => ({ token: hostKey.value, ...call });

export const hostApi = {
  info: (): Promise<HostInfo> => server.json('/api/host', asHost()),

  /** Keeps the key only if it is right, so a stale link cannot replace a good one. */
  async signIn(key: string): Promise<void> {
    const { isHost } = await server.json<HostInfo>('/api/host', { token: key });
    if (!isHost)
      throw new Error('That is not the host’s link of this server. It may be an old one.');
    hostKey.value = key;
  },

  goOnline: (program?: TunnelProgram): Promise<Response> =>
    server.fetch('/api/host/tunnel', asHost({ body: { program } })),

  goOffline: (): Promise<Response> =>
    server.fetch('/api/host/tunnel', asHost({ method: 'DELETE' })),

  sessions: (offset: number): Promise<HostedSessions> =>
    server.json('/api/host/sessions', asHost({ query: { offset } })),

  newGmLink: (id: string): Promise<{ path: string }> =>
    server.json(`/api/host/sessions/${id}/link`, asHost({ method: 'POST' })),

  delete: (id: string): Promise<Response> =>
    server.fetch(`/api/host/sessions/${id}`, asHost({ method: 'DELETE' })),

  backup: (signal: AbortSignal): Promise<Response> =>
    server.fetch('/api/host/backup', asHost({ signal })),
};

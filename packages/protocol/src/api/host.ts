import * as z from 'zod';

export const tunnelProgram = z.enum(['cloudflared', 'tailscale'], {
  error: 'must be cloudflared or tailscale',
});
export type TunnelProgram = z.infer<typeof tunnelProgram>;

export const tunnelStatus = z.object({
  program: tunnelProgram,
  state: z.enum(['off', 'starting', 'online', 'retrying']),
  url: z.string().optional().describe('Its public address, while it has one.'),
  problem: z.string().optional().describe('Why it is not online.'),
  install: z.string().optional().describe('A command that installs the program, if it is missing.'),
  approval: z.string().optional().describe('A page on which the host must allow the tunnel.'),
});
export type TunnelStatus = z.infer<typeof tunnelStatus>;

export const hostInfo = z.object({
  publicUrl: z.string().nullable().describe('Where others reach this server, if they can.'),
  needsKey: z.boolean().describe('Whether this caller needs a key to create a session.'),
  online: z.literal(true).optional().describe('Set while `publicUrl` is that of its own tunnel.'),
  isHost: z.literal(true).optional().describe('Set if the bearer token is the host’s key.'),
  tunnel: tunnelStatus.optional().describe('For the host, unless the server is behind a proxy.'),
});
export type HostInfo = z.infer<typeof hostInfo>;

export const hostedSession = z.object({
  id: z.string(),
  game: z.string(),
  name: z.string().optional().describe('Missing if the session cannot be opened.'),
  problem: z.string().optional().describe('Why it cannot be opened.'),
  played: z.number().describe('When it last changed, in milliseconds since 1970.'),
  actions: z.number(),
});
export type HostedSession = z.infer<typeof hostedSession>;

export const hostedSessions = z.object({
  sessions: z.array(hostedSession).describe('One page of them, the last played first.'),
  total: z.number(),
  storage: z.object({ bytes: z.number(), capBytes: z.number() }),
});
export type HostedSessions = z.infer<typeof hostedSessions>;

export const HOSTED_SESSIONS_PAGE = 25;

/** On a backup: how many of its sessions were copied with damage. */
export const DAMAGED_HEADER = 'roundkeeper-damaged-sessions';

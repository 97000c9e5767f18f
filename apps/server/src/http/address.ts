import { normalizeIP } from '@fastify/rate-limit';
import type { IncomingMessage } from 'node:http';
import { cameThroughTunnel } from '../tunnel/index.ts';

/**
 * Whom a request counts against, on sockets as on HTTP. Each trusted proxy adds one address to the
 * end of X-Forwarded-For, and whatever stands before those is the caller's own invention.
 */
export function addressOf(request: IncomingMessage, trustProxy: number): string {
  const proxies = cameThroughTunnel(request.socket) ? 1 : trustProxy;
  const forwarded = request.headers['x-forwarded-for']?.toString().split(',') ?? [];
  const hops = [...forwarded, request.socket.remoteAddress ?? ''];
  const address = hops[Math.max(0, hops.length - 1 - proxies)] ?? '';
  return normalizeIP(address.trim());
}

import { normalizeIP } from '@fastify/rate-limit';
import type { IncomingMessage } from 'node:http';

/**
 * Whom a request counts against, on sockets as on HTTP. Each trusted proxy adds one address to the
 * end of X-Forwarded-For, and whatever stands before those is the caller's own invention.
 */
export function addressOf(request: IncomingMessage, proxies: number): string {
  const forwarded = request.headers['x-forwarded-for']?.toString().split(',') ?? [];
  const hops = [...forwarded, request.socket.remoteAddress ?? ''];
  const address = hops[Math.max(0, hops.length - 1 - proxies)] ?? '';
  return normalizeIP(address.trim());
}

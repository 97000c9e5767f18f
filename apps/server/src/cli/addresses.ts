import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Settings } from '../settings.ts';

const LOOPBACK = /^(127\.|::1$|localhost$)/;
const EVERYWHERE = /^(0\.0\.0\.0|::)$/;
const SELF_ASSIGNED = /^169\.254\./;
/** Containers, virtual machines and VPNs, which a phone on the same Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|tailscale|zt)|virtual|vmware/i;

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

export function originOf(host: string, port: number): string {
  if (host === '127.0.0.1' || EVERYWHERE.test(host)) return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function linkTo({ publicUrl, host, port }: Settings, path: string): string {
  return (publicUrl ?? originOf(host, port)) + path;
}

/** Where other devices can reach a server that listens on `host`, the likeliest first. */
export function networkAddresses(host: string, interfaces = networkInterfaces()): string[] {
  if (!EVERYWHERE.test(host)) return isLoopback(host) ? [] : [host];

  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !SELF_ASSIGNED.test(address));
}

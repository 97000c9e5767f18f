export { cameThroughTunnel } from './listener.ts';
export { Tunnel, type TunnelTiming } from './tunnel.ts';

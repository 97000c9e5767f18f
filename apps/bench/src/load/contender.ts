import type { Delivery } from './delivery.ts';
import type { Disk } from './disk.ts';
import type { Host } from './host.ts';

/** Clients at each table. */
export const SEATS = 6;

/** A server that the benchmark can put under load. */
export interface Contender {
  name: string;
  /** Sizes of its pool of database connections that are worth trying, for `Host.tell`. */
  pools?: Record<Disk, number[]>;
  /** @param data A data folder to start with a copy of. */
  start(data?: string): Promise<Host>;
  /** Opens a table and seats its players, who report what they receive to `delivery`. */
  seat(url: string, delivery: Delivery): Promise<Table>;
  /** Adds one spectator to the table that `door` leads to. */
  watch(url: string, door: string, delivery: Delivery): Promise<void>;
}

export interface Table {
  /** All that a spectator needs to find it. */
  door: string;
  /** Whether an action can be sent before the one before it has come back. */
  pipelined: boolean;
  act(): void;
}

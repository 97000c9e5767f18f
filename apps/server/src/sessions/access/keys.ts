import type { Invites } from '@roundkeeper/protocol';
import type { World } from '@roundkeeper/rules/session';
import type { Table } from '@roundkeeper/rules/table';
import { createHmac, hash, randomBytes } from 'node:crypto';

/** In base64url characters: 132 bits, and 72, which a million rows will not repeat. */
const TOKEN_LENGTH = 22;
const ROW_KEY_LENGTH = 12;

export function randomToken(): string {
  return randomBytes(16).toString('base64url');
}

/** A token is random and long, so a plain hash is as safe to store as a slow one. */
export function hashToken(token: string): string {
  return hash('sha256', token, 'base64url');
}

/** All that comes from a session's one secret, and so is the same on every process. */
export class Keys {
  /** The open seed and the secret one that were last asked for. */
  readonly #seeds: { index: number; restore: string | undefined; seed: string }[] = [];

  constructor(private readonly secret: string) {}

  invites(generation: Table['invites']): Invites {
    return {
      player: this.token('player invite', generation.player),
      spectator: this.token('spectator invite', generation.spectator),
    };
  }

  token(purpose: string, source: string | number): string {
    return this.#derive(['token', purpose, source], 'base64url').slice(0, TOKEN_LENGTH);
  }

  /** The receipt of one sender's command, which shows neither of them. */
  row(sender: string, id: string): string {
    // Every command pays for this, and a plain hash is a fifth of the cost of an HMAC. Cut short, it
    // is as safe: the attack on a keyed hash needs the whole digest.
    const keyed = JSON.stringify([this.secret, sender, id]);
    return hash('sha256', keyed, 'base64url').slice(0, ROW_KEY_LENGTH);
  }

  readonly seed: World['seed'] = (secret, index, restore) => {
    const slot = Number(secret);
    const last = this.#seeds[slot];
    if (last?.index === index && last.restore === restore) return last.seed;

    const seed = this.#derive(['seed', secret, index, ...(restore ? [restore] : [])], 'hex');
    this.#seeds[slot] = { index, restore, seed };
    return seed;
  };

  #derive(parts: unknown[], encoding: 'hex' | 'base64url'): string {
    return createHmac('sha256', this.secret).update(JSON.stringify(parts)).digest(encoding);
  }
}

/** By way of a string, the bytes come from Node's pool, and not each from an allocation of its own. */
export const hmac: World['hmac'] = (key, message) =>
  Buffer.from(createHmac('sha256', key).update(message).digest('binary'), 'binary');

import type { Invites } from '@roundkeeper/protocol';
import type { World } from '@roundkeeper/rules/session';
import type { Table } from '@roundkeeper/rules/table';
import { createCipheriv, createDecipheriv, createHmac, hash, randomBytes } from 'node:crypto';

/** In base64url characters: 132 bits, and 72, which a million rows will not repeat. */
const TOKEN_LENGTH = 22;
const ROW_KEY_LENGTH = 12;

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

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

  /** A token for a cookie, in a form that no call or socket takes for one. */
  encrypt(token: string): string {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#cookieKey(), nonce);
    const parts = [nonce, cipher.update(token), cipher.final(), cipher.getAuthTag()];
    return Buffer.concat(parts).toString('base64url');
  }

  /** Nothing, unless `encrypt` wrote it for this session. */
  decrypt(text: string): string | undefined {
    const bytes = Buffer.from(text, 'base64url');
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const cipher = createDecipheriv(CIPHER, this.#cookieKey(), nonce, {
        authTagLength: TAG_BYTES,
      });
      cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const token = cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
      return Buffer.concat([token, cipher.final()]).toString();
    } catch {
      return undefined;
    }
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

  #cookieKey(): Buffer {
    return Buffer.from(this.#derive(['cookie'], 'hex'), 'hex');
  }

  #derive(parts: unknown[], encoding: 'hex' | 'base64url'): string {
    return createHmac('sha256', this.secret).update(JSON.stringify(parts)).digest(encoding);
  }
}

/** By way of a string, the bytes come from Node's pool, and not each from an allocation of its own. */
export const hmac: World['hmac'] = (key, message) =>
  Buffer.from(createHmac('sha256', key).update(message).digest('binary'), 'binary');

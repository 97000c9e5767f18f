import { PlayerConnection, randomId } from '@roundkeeper/client';
import { pledgesOf } from '@roundkeeper/rules/dice';
import { untrack } from 'svelte';
import type { Table } from '../table/table.svelte.ts';
import { Witness } from './witness.ts';

const SALT_BYTES = 8;

/** Notes each seed's hash as it is published, and only then adds this seat's salt to it. */
export function keepSalted(table: Table): void {
  const witness = Witness.of(table.api.id);
  const seed = $derived(table.settings.seed);
  const secretSeed = $derived(table.settings.secretSeed);
  let tried: string | undefined;

  async function addSalt() {
    const { connection, me } = table;
    if (!(connection instanceof PlayerConnection) || !me) return;
    if (tried === seed.hash || seed.saltedBy.includes(me.id)) return;
    tried = seed.hash;

    // Another tab of this seat may get there first, and that refusal is no news to anybody.
    const salt = randomId(SALT_BYTES);
    const { ok } = await connection.send({ type: 'dice.salt', salt });
    if (ok) witness.salted(salt);
  }

  $effect(() => {
    const shown = [...pledgesOf(false, seed), ...(secretSeed ? pledgesOf(true, secretSeed) : [])];
    untrack(() => {
      witness.saw(shown, table.settings.restore?.id);
      void addSalt();
    });
  });
}

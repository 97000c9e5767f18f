import type { Table } from '../table/table.svelte.ts';

/** Retires the seeds that this seat may see, so that the rolls so far can be checked. */
export async function revealSeeds({ api, me }: Table): Promise<void> {
  if (!me) return;
  await api.send({ type: 'dice.reveal' });
  if (me.gm) await api.send({ type: 'dice.reveal', secret: true });
}

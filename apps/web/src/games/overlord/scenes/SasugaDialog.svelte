<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import Dialog from '../../../ui/Dialog.svelte';
  import Choose from '../Choose.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { mineUp, useOverlord } from '../table.ts';
  import SasugaSpend from './SasugaSpend.svelte';

  const table = useOverlord();
  let chosen = $state<Id>();

  const holders = $derived(mineUp(table).filter(({ sasuga }) => sasuga > 0));
  const holder = $derived(holders.find(({ id }) => id === chosen) ?? holders[0]);
  const verb = $derived(table.viewer.gm ? 'Award' : 'Nominate');

  async function award(character: Id) {
    // The vote or the request shows behind this dialog.
    if ((await table.send({ type: 'sasuga.award', character })) && !table.viewer.gm)
      dialogs.close();
  }
</script>

<Dialog title="Sasuga points" onclose={() => dialogs.close()}>
  <p class="muted">
    <small>
      The GM or a vote awards them for good play. One buys a coup that you narrate or, in a fight,
      halves a foe or raises a stat for a while. Spending one takes no action, and a point from the
      other side cancels it.
    </small>
  </p>

  {#if holder}
    <h3 class="eyebrow">Spend {holder.name}'s point</h3>
    <Choose
      label="Whose point"
      options={holders}
      bind:value={() => holder.id, (id) => (chosen = id)}
    />
    <SasugaSpend fighter={holder} />
  {/if}

  <h3 class="eyebrow">Who has had how many</h3>
  {#each Object.values(table.view.characters) as { id, name, sasuga, sasugaAwarded } (id)}
    <div class="row nowrap">
      <b class="grow truncate">{name}</b>
      <small class="muted numeric">{sasuga} held, {sasugaAwarded} earned</small>
      <button type="button" class="btn small" aria-label="{verb} {name}" onclick={() => award(id)}>
        {verb}
      </button>
    </div>
  {:else}
    <p class="muted">Nobody is here yet.</p>
  {/each}
</Dialog>

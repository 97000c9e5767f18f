<!-- @component A character's loot, on its sheet. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { stacksOf } from '@roundkeeper/rules/campaign';
  import Pack from './Pack.svelte';
  import { useCampaign } from './table.ts';

  let { id }: { id: Id } = $props();

  const table = useCampaign();
</script>

{#if stacksOf(table.view, id).length > 0}
  <section class="stack" aria-label="Loot" style:--gap="var(--space-2)">
    <h3 class="eyebrow">Loot</h3>
    <Pack holder={id} />
  </section>
{/if}

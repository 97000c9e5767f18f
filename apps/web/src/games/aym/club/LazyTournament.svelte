<!-- @component The tournament, if there is one. A table without one loads none of it. -->
<script lang="ts">
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Lazy from '../../../ui/Lazy.svelte';

  let { brief }: { brief?: boolean } = $props();

  const table = useTable<Aym>();
  const { tournament } = $derived(table.view);
</script>

{#if tournament}
  <Lazy quiet load={() => import('./Tournament.svelte')}>
    {#snippet children(Tournament)}<Tournament bracket={tournament} {brief} />{/snippet}
  </Lazy>
{/if}

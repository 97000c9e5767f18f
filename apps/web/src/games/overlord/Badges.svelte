<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useOverlord } from './table.ts';

  let { id }: { id: Id } = $props();

  const table = useOverlord();
  const fighter = $derived(table.view.characters[id]);
</script>

{#if fighter?.summoned}
  <span class="chip">Summoned</span>
{:else if fighter?.sheet?.minion}
  <span class="chip">Minion</span>
{/if}
{#if fighter?.sasuga && table.view.rules.sasuga}
  <span class="chip accent">Sasuga ×{fighter.sasuga}</span>
{/if}

<!-- @component The game's own sheet builder, over the workshop. -->
<script lang="ts">
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import type { BuilderProps } from '../../fight/screens.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';

  let { sheet, onsave, onclose }: BuilderProps = $props();

  const { arena } = useWorkshop();

  async function save(edited: BaseSheet) {
    const isTaken = await onsave(edited);
    if (isTaken) onclose();
    return isTaken;
  }
</script>

<Lazy quiet load={() => arena.screens.loadBuilder()}>
  {#snippet children(Builder)}<Builder {sheet} onsave={save} {onclose} />{/snippet}
</Lazy>

<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import Portrait from '../../ui/Portrait.svelte';
  import { useArena } from '../context.svelte.ts';

  let { combatant, size }: { combatant: Seen; size: number | string } = $props();

  const { table } = useArena();
  const { name, portrait, down, benched } = $derived(combatant);
</script>

<Portrait {name} {size} src={portrait && table.pictureUrl(portrait)} faded={down || benched} />

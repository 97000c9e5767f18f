<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import { useArena } from '../context.svelte.ts';
  import Likeness from './Likeness.svelte';

  let { combatant, size }: { combatant: Seen; size: number | string } = $props();

  const { table } = useArena();
  const { name, portrait, down, benched, foe } = $derived(combatant);
  // Only the GM has a foe's sheet, and a foe should look the same to everybody.
  const sheet = $derived(foe ? undefined : combatant.sheet);
</script>

<Likeness
  {name}
  {sheet}
  {size}
  src={portrait && table.pictureUrl(portrait)}
  faded={down || benched}
/>

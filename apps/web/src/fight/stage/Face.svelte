<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import Likeness from '../../table/Likeness.svelte';

  let { combatant, size }: { combatant: Seen; size: number | string } = $props();
</script>

<Likeness of={combatant} {size} faded={combatant.down || combatant.benched} />

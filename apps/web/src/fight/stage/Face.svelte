<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import CharacterPortrait from '../../table/CharacterPortrait.svelte';

  let { combatant, size }: { combatant: Seen; size: number | string } = $props();
</script>

<CharacterPortrait of={combatant} {size} faded={combatant.down || combatant.benched} />

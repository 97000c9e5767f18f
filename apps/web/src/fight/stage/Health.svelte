<!-- @component Health as a number, or as a band for those who may not see the number. -->
<script lang="ts">
  import { healthShare, type Band, type Seen } from '@roundkeeper/rules/encounter';
  import Bar from '../../ui/Bar.svelte';
  import { useArena } from '../context.svelte.ts';

  const BANDS: Record<Band, string> = {
    unhurt: 'Unhurt',
    hurt: 'Hurt',
    bloodied: 'Bloodied',
    critical: 'Critical',
    down: 'Down',
  };

  let { combatant, bare = false }: { combatant: Seen; bare?: boolean } = $props();

  const { screens, table } = useArena();
  const newest = $derived(table.viewAhead.characters[combatant.id] ?? combatant);
  const { health, maxHealth, band } = $derived(newest);
</script>

<Bar
  {bare}
  label={screens.health}
  value={health ?? healthShare(newest)}
  max={maxHealth ?? 1}
  text={band && BANDS[band]}
/>

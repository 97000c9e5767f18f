<script lang="ts">
  import Segmented from '../ui/Segmented.svelte';
  import { theme } from './theme.ts';

  const options = [
    { value: 'system', label: 'Automatic' },
    { value: 'dark', label: 'Dark' },
    { value: 'light', label: 'Light' },
  ] as const;

  let { hideLabel = false }: { hideLabel?: boolean } = $props();
</script>

<Segmented label="Theme" {hideLabel} {options} bind:value={theme.value} />

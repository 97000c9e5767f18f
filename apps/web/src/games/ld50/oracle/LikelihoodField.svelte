<script lang="ts">
  import Field from '../../../ui/Field.svelte';
  import type { Likelihood } from './likelihood.svelte.ts';

  let { likelihood }: { likelihood: Likelihood } = $props();
</script>

<Field label="How likely is yes?">
  <select bind:value={() => likelihood.row.name, (name) => likelihood.choose(name)}>
    {#each likelihood.rows as { name } (name)}<option value={name}>{name}</option>{/each}
  </select>
</Field>

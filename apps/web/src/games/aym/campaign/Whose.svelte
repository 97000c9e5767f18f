<!-- @component Lets a seat that plays several characters say which one is meant. -->
<script lang="ts">
  import type { Mover } from '@roundkeeper/rules/games/aym';
  import type { Snippet } from 'svelte';
  import Select from '../../../ui/Select.svelte';

  let { played, children }: { played: Mover[]; children: Snippet<[Mover]> } = $props();

  let chosen = $state<string>();
  const mover = $derived(played.find(({ id }) => id === chosen) ?? played[0]);
</script>

{#if mover}
  {#if played.length > 1}
    <Select
      label="Character"
      options={played.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={() => mover.id, (id) => (chosen = id)}
    />
  {/if}
  {@render children(mover)}
{/if}

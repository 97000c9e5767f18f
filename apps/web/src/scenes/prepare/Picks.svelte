<!-- @component A row of chips, each of which is in a list or not. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Id } from '@roundkeeper/protocol';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    options: { id: Id; name: string }[];
    picked: Id[];
    most: number;
    children?: Snippet;
  }

  let { label, options, picked = $bindable(), most, children }: Props = $props();

  function toggle(id: Id) {
    picked = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id];
  }
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row">
    {#each options as { id, name } (id)}
      {const isPicked = $derived(picked.includes(id))}
      <button
        type="button"
        class="chip"
        aria-pressed={isPicked}
        disabled={!isPicked && picked.length >= most}
        onclick={() => toggle(id)}
      >
        {#if isPicked}<Check />{/if}<span class="truncate">{name}</span>
      </button>
    {/each}
    {@render children?.()}
  </div>
</fieldset>

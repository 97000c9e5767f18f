<!-- @component A move or a target in the bar: its name, with its cost and odds beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    notes: (string | undefined)[];
    primary?: boolean;
    /** An icon or a portrait. */
    children?: Snippet;
  }

  let { label, notes, primary = false, children, ...attributes }: Props = $props();

  const note = $derived(notes.filter(Boolean).join(' · '));
</script>

<button type="button" class={['btn', { primary }]} {...attributes}>
  {@render children?.()}
  <span class="grow">
    <bdi>{label}</bdi>
    {#if note}<small class={['numeric', { muted: !primary }]}>{note}</small>{/if}
  </span>
</button>

<style>
  button {
    min-width: 0;
    min-height: 3rem;
    padding-inline: var(--space-2);
    text-align: start;
    overflow-wrap: anywhere;

    > :global(svg) {
      flex: none;
    }
  }

  @container dock (width < 26rem) {
    button {
      min-height: var(--tap);

      > :global(svg) {
        display: none;
      }
    }
  }

  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 500;
  }
</style>

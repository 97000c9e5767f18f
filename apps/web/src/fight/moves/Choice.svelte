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

  const DOT = ' · ';

  const lines = $derived(notes.filter(Boolean));
</script>

<button type="button" class={['btn', { primary }]} {...attributes}>
  {@render children?.()}
  <span class="grow">
    <bdi>{label}</bdi>
    <small class={{ muted: !primary }}>
      {#each lines as line, place (place)}
        {#if place > 0}<span class="dot">{DOT}</span>{/if}<span class="note">{line}</span>
      {/each}
    </small>
  </span>
</button>

<style>
  button {
    min-width: 0;
    min-height: 3rem;
    padding-inline: var(--space-2);
    text-align: start;
    overflow-wrap: anywhere;

    &:not(.primary) > :global(svg) {
      color: var(--accent);
    }
  }

  small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 500;
  }

  /* Three to a row, each note on a line of its own. */
  @container dock (width < 26rem) {
    button {
      gap: var(--space-1);
      min-height: var(--tap);
      padding: 3px 2px 3px 6px;
      font-size: 0.8125rem;

      > :global(:not(.grow)) {
        display: none;
      }
    }

    small {
      font-size: 0.6875rem;
    }

    .note {
      display: block;
    }

    .dot {
      position: absolute;
      font-size: 0;
    }
  }
</style>

<!-- @component The check that is called for, until somebody clears it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCampaign } from './table.ts';

  interface Props {
    /** "Reach 12" */
    terms: string;
    task: string;
    /** Who has rolled so far. */
    note?: string;
    /** The buttons that roll it. */
    children: Snippet;
  }

  let { terms, task, note, children }: Props = $props();

  const table = useCampaign();
  const clear = () => table.send({ type: 'check.set', challenge: null });
</script>

<div class="notice accent row" role="group" aria-label="The check">
  <p class="grow">
    <b>{terms}</b>{task && `: ${task}`}
    {#if note}<br /><small>{note}</small>{/if}
  </p>
  {@render children()}
  {#if table.mayRule}<button type="button" class="btn small" onclick={clear}>Clear</button>{/if}
</div>

<style>
  p {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }
</style>

<!-- @component The check that is called for, until somebody clears it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCampaign } from './table.ts';

  interface Props {
    /** "Reach 12" */
    terms: string;
    task: string;
    /** It was called while this page was open. */
    isNew: boolean;
    /** Who has rolled so far. */
    note?: string;
    /** The buttons that roll it. */
    children: Snippet;
  }

  let { terms, task, isNew, note, children }: Props = $props();

  const table = useCampaign();
  const clear = () => table.send({ type: 'check.set', challenge: null });

  // On a phone it lies below the scene, where nobody would see that they are asked to roll.
  const shownFor = $derived(isNew && !table.viewer.gm ? task : undefined);
  function reveal(notice: HTMLElement) {
    if (shownFor !== undefined) notice.scrollIntoView({ block: 'center' });
  }
</script>

<div
  class={['notice accent row', { pinned: !isNew && !table.viewer.gm }]}
  role="group"
  aria-label="The check"
  {@attach reveal}
>
  <p class="grow">
    <b>{terms}</b>{task && `: ${task}`}
    {#if note}<br /><small>{note}</small>{/if}
  </p>
  {@render children()}
  {#if table.mayRule}<button type="button" class="btn small" onclick={clear}>Clear</button>{/if}
</div>

<style>
  /* Whoever comes back starts at the top, with the recap, and has yet to see that a roll is due. */
  .pinned:has(:global(.primary)) {
    position: sticky;
    z-index: 4;
    bottom: 0;
    box-shadow: var(--shadow);
  }

  p {
    flex-basis: 10rem;
    overflow-wrap: anywhere;
  }
</style>

<!-- @component On a narrow screen: the newest line, which opens the feed, and the way back. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { useTable } from '../table/context.ts';
  import { isTalk, spoken } from './filters.ts';

  let { reading = $bindable() }: { reading: boolean } = $props();

  const table = useTable();
  const newest = $derived(table.feed.at(-1));
  let unread = $state(0);

  $effect(() =>
    table.onEntries((entries) => {
      if (!reading) unread += entries.filter(isTalk).length;
    }),
  );

  function toggle() {
    reading = !reading;
    unread = 0;
  }
</script>

<button
  type="button"
  class="row nowrap"
  aria-label={reading ? 'Back to the game' : 'Feed and chat'}
  onclick={toggle}
>
  {#if reading}
    <ChevronDown size={18} />
    <b class="grow">Back to the game</b>
    {#if table.call}<span class="chip accent">{table.call}</span>{/if}
  {:else}
    <MessageSquare size={18} />
    <span class="grow truncate muted">{newest ? spoken(newest) : 'Feed and chat'}</span>
    {#if unread > 0}<span class="chip accent">{unread} new</span>{/if}
    <ChevronUp size={18} />
  {/if}
</button>

<style>
  button {
    width: 100%;
    min-height: 2.75rem;
    padding: 0 var(--space-3) env(safe-area-inset-bottom);
    border: 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: var(--text-sm);
    text-align: start;
    outline-offset: -2px;
  }

  button > :global(svg) {
    color: var(--accent);
  }
</style>

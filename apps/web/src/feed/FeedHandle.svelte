<!-- @component On a narrow screen: the newest line, which opens the feed, and the way back. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import MessageSquare from '@lucide/svelte/icons/message-square';
  import { spoken } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import { isTalk } from './filters.ts';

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

<div class="row nowrap">
  {#if reading}
    <b class="grow" aria-hidden="true">Back to the game</b>
    {#if table.call}<span class="chip accent">{table.call}</span>{/if}
  {:else}
    <MessageSquare size={18} />
    <span class="grow truncate muted">{newest ? spoken(newest) : 'Feed and chat'}</span>
    {#if unread > 0}<span class="chip accent">{unread} new</span>{/if}
  {/if}
  <button
    type="button"
    aria-label={reading ? 'Back to the game' : 'Feed and chat'}
    onclick={toggle}
  >
    {#if reading}<ChevronDown size={18} />{:else}<ChevronUp size={18} />{/if}
  </button>
</div>

<style>
  div {
    position: relative;
    min-height: 2.75rem;
    padding: 0 2.5rem env(safe-area-inset-bottom) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface);
    font-size: var(--text-sm);
  }

  div :global(svg) {
    color: var(--accent);
  }

  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center end;
    padding: 0 var(--space-3) env(safe-area-inset-bottom);
    border: 0;
    background: none;
    outline-offset: -2px;
  }
</style>

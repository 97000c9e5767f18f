<!-- @component Lines over a stream. Speech in character has its speaker's face. -->
<script lang="ts">
  import { spoken, type FeedEntry } from '@roundkeeper/protocol';
  import Message from '../feed/Message.svelte';
  import { isSpeech } from './content.ts';

  let { entries }: { entries: FeedEntry[] } = $props();
</script>

<ol class="talk" aria-label="Latest">
  {#each entries as entry (entry.id)}
    {#if isSpeech(entry)}
      <li class="speech"><Message {entry} /></li>
    {:else}
      <li class="truncate">{spoken(entry)}</li>
    {/if}
  {/each}
</ol>

<style>
  .talk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: var(--space-1);
  }

  li {
    max-width: min(100%, 52rem);
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--surface);
    animation: arrive var(--slow);
  }

  .speech {
    padding-block: var(--space-2);
    box-shadow: 0 0 0 1px var(--accent-line);
    font-size: var(--text-lg);
    line-height: 1.3;

    :global(.said) {
      max-height: 2lh;
      overflow: hidden;
    }
  }

  @keyframes arrive {
    from {
      translate: 0 1rem;
    }
  }
</style>

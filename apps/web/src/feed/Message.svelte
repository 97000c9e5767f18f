<script lang="ts">
  import Ear from '@lucide/svelte/icons/ear';
  import { deedIn, type FeedEntry } from '@roundkeeper/protocol';
  import GmMark from '../seats/GmMark.svelte';
  import { useTable } from '../table/context.ts';
  import Markdown from '../ui/Markdown.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import { when } from '../ui/time.ts';

  let { entry }: { entry: FeedEntry } = $props();

  const table = useTable();
  const character = $derived(entry.by ? table.view.characters[entry.by] : undefined);
  const deed = $derived(deedIn(entry.text));
</script>

<div class="message">
  {#if entry.kind === 'whisper'}<span class="ear"><Ear size={18} /></span>{:else}<Portrait
      name={character?.name ?? entry.speaker ?? ''}
      src={table.pictureUrl(entry.picture ?? character?.portrait)}
      size={28}
      round={!entry.by}
    />{/if}
  <div class="grow">
    <p class="who">
      {#if entry.gm}<GmMark of={entry.speaker ?? ''} />{/if}
      <bdi class={{ character: entry.by }}>{entry.speaker}</bdi>
      {#if entry.kind === 'whisper'}<span class="whisper">
          {entry.betweenPlayers ? 'whisper, read by the GM too' : 'whisper'}
        </span>{/if}
      <time class="muted">{when(entry.at)}</time>
    </p>
    <div class={['said', { spoken: entry.by, deed }]}>
      {#if deed}<bdi>{entry.speaker}</bdi>{/if}
      <Markdown text={deed ?? entry.text} />
    </div>
  </div>
</div>

<style>
  .message {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }

  .ear {
    display: grid;
    padding: 5px;
    color: var(--secret);
  }

  .who {
    font-size: var(--text-xs);
    word-spacing: 0.1em;
  }

  bdi {
    font-weight: 650;
  }
  .character {
    color: var(--accent);
  }
  .whisper {
    color: var(--secret);
  }
  .spoken {
    font-style: italic;
  }

  .deed {
    color: var(--muted);
    font-style: italic;
  }

  .deed :global(:is(.markdown, .markdown > p:first-child)) {
    display: inline;
  }

  .spoken :global(em) {
    font-style: normal;
  }
</style>

<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import type { Snippet } from 'svelte';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import EntryMenu from './EntryMenu.svelte';
  import { isTalk } from './filters.ts';
  import Message from './Message.svelte';
  import Result from './Result.svelte';

  /** A `control` takes the place of the entry's menu. */
  let { entry, control }: { entry: FeedEntry; control?: Snippet } = $props();

  const table = useTable();
</script>

<li
  class={[
    entry.kind,
    !entry.amended && entry.mark,
    { voided: entry.voided, hushed: entry.secret, scene: entry.milestone === 'scene' },
  ]}
>
  <div class="grow">
    {#if isTalk(entry)}<Message {entry} />{:else}<Result {entry} />{/if}
    {#if entry.page}
      <Lazy quiet load={() => import('./RecapText.svelte')}>
        {#snippet children(RecapText)}<div class="body"><RecapText {entry} /></div>{/snippet}
      </Lazy>
    {:else if entry.body}
      <div class="body"><Markdown text={entry.body} /></div>
    {/if}
    {#if entry.picture && !isTalk(entry)}
      <img src={table.pictureUrl(entry.picture)} alt="Picture: {entry.text}" />
    {/if}
    {#if entry.voided}<span class="chip">Undone</span>{/if}
    {#if entry.amended}<span class="chip">Amended</span>{/if}
    {#if entry.secret && !isTalk(entry)}<span class="chip secret"><EyeOff />Secret</span>{/if}
  </div>
  {#if table.me && control}
    {@render control()}
  {:else if table.me && !table.readOnly}
    <span class="more"><EntryMenu {entry} /></span>
  {/if}
</li>

<style>
  li {
    display: flex;
    padding: 0.35rem 0 0.35rem var(--space-2);
    border-radius: var(--radius-sm);
    font-size: var(--text-sm);
  }

  li:hover {
    background: var(--raised);
  }

  .table {
    color: var(--muted);
    font-size: 0.8125rem;
  }

  .story {
    border-left: 2px solid var(--accent-line);
    border-radius: 0 var(--radius-sm) var(--radius-sm) 0;
    font-style: italic;
  }

  .scene,
  .start,
  .round,
  .end {
    margin-top: var(--space-2);
    background: linear-gradient(90deg, var(--accent-soft), transparent);
    color: var(--accent);
    font-family: var(--font-heading);
    font-weight: 650;
  }

  .fall {
    color: var(--bad);
    font-weight: 600;
  }

  .hushed {
    background: color-mix(in srgb, var(--secret) 9%, var(--surface));
  }

  .voided {
    background: none;
    color: var(--muted);
  }

  .body {
    margin-top: var(--space-1);
    color: var(--text);
    font: 400 var(--text-sm) / 1.5 var(--font-body);
  }

  .voided .body {
    color: inherit;
  }

  img {
    display: block;
    max-height: 16rem;
    margin-top: var(--space-2);
    border-radius: var(--radius-sm);
  }

  .more {
    --tap: 2.1rem;

    margin-block: -0.2rem;
    color: var(--muted);
  }

  .more > :global(button) {
    color: inherit;
  }

  @media (hover: hover) {
    li:not(:hover, :focus-within) .more {
      opacity: 0;
    }
  }
</style>

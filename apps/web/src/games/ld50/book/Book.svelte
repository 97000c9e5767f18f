<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Download from '@lucide/svelte/icons/download';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { asMarkdown, bookOf, type Passage } from '@roundkeeper/rules/games/ld50';
  import Empty from '../../../ui/Empty.svelte';
  import { saveFile } from '../../../ui/files.ts';
  import Loading from '../../../ui/Loading.svelte';
  import { attempt, messageOf } from '../../../ui/toast.svelte.ts';
  import { useLd50 } from '../table.ts';
  import { readBack } from './read-back.ts';

  const PASSAGES_AT_A_TIME = 400;

  const table = useLd50();
  const { story } = $derived(table.view);
  let entries = $state.raw<FeedEntry[]>();
  let problem = $state<string>();
  let shown = $state(PASSAGES_AT_A_TIME);
  const book = $derived(entries && bookOf(entries));

  let readings = 0;
  let isReading = false;

  async function read() {
    const reading = ++readings;
    isReading = true;
    try {
      const tale = await readBack(table.api, 'this tale');
      if (reading === readings) [entries, problem] = [tale, undefined];
    } catch (error) {
      if (reading === readings) problem = messageOf(error);
    }
    if (reading === readings) isReading = false;
  }

  /** Play goes on while the book is open. */
  function follow(arrived: FeedEntry[], arrival: 'live' | 'missed') {
    const rewrites = arrival === 'missed' || arrived.some(({ mark }) => mark === 'start');
    if (rewrites || isReading || !entries) return void read();

    const known = new Set(entries.map(({ id }) => id));
    entries = [...entries, ...arrived.filter(({ id }) => !known.has(id))];
  }

  void read();
  table.onRevision(read);
  $effect(() => table.onEntries(follow));

  function save(name: string, book: Passage[]) {
    saveFile(`${name}.md`, asMarkdown(book), 'text/markdown');
  }

  async function saveEveryTale() {
    const tales = await attempt(() => readBack(table.api, 'every tale'));
    if (tales) save('LD50 tales', bookOf(tales));
  }
</script>

{#if problem}
  <Empty icon={CloudOff} title="The story did not load" text={problem} />
{:else if !book}
  <Loading />
{:else if story}
  <div class="row">
    <button type="button" class="btn primary" onclick={() => save(story.title, book)}>
      <Download /> Save as Markdown
    </button>
    {#if story.number > 1}
      <button type="button" class="btn" onclick={saveEveryTale}>
        Save all {story.number} tales
      </button>
    {/if}
  </div>
  <article class="card leaf stack">
    {#each book.slice(0, shown) as { kind, text }, index (index)}
      {#if kind === 'title'}
        <h3>{text}</h3>
      {:else if kind === 'scene'}
        <h4 class="fleuron heading">{text}</h4>
      {:else}
        <p
          class={[
            'prose',
            { aside: kind === 'aside', ending: kind === 'ending', opening: index === 1 },
          ]}
        >
          {text}
        </p>
      {/if}
    {/each}
    {#if book.length > shown}
      <button type="button" class="btn" onclick={() => (shown += PASSAGES_AT_A_TIME)}>
        Read on
      </button>
    {/if}
  </article>
{:else}
  <Empty icon={BookOpen} title="Every page is blank" text="Begin a story, and it will be here." />
{/if}

<style>
  article {
    flex: none;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-xl);
    text-align: center;
  }

  h4 {
    margin-top: var(--space-3);
  }

  .aside {
    color: var(--muted);
    font-size: 0.95rem;
    font-style: italic;
  }

  .ending {
    font-weight: 650;
    text-align: center;
  }
</style>

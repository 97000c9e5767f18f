<script module lang="ts">
  import { isBoolean } from '../../../ui/shape.ts';
  import { Stored } from '../../../ui/stored.svelte.ts';

  const asides = new Stored('ld50.asides', isBoolean, true);
</script>

<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CloudOff from '@lucide/svelte/icons/cloud-off';
  import Download from '@lucide/svelte/icons/download';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import {
    asMarkdown,
    bookOf,
    talesOf,
    withoutAsides,
    type Passage,
  } from '@roundkeeper/rules/games/ld50';
  import Empty from '../../../ui/Empty.svelte';
  import Field from '../../../ui/Field.svelte';
  import { saveFile } from '../../../ui/files.ts';
  import { Latest } from '../../../ui/latest.svelte.ts';
  import Loading from '../../../ui/Loading.svelte';
  import { attempt } from '../../../ui/toast.svelte.ts';
  import Toggle from '../../../ui/Toggle.svelte';
  import { useLd50 } from '../table.ts';
  import { readBack, type Reach } from './read-back.ts';
  import Tale from './Tale.svelte';

  const table = useLd50();
  const { story } = $derived(table.view);
  let reach: Reach = 'this tale';
  const feed = new Latest<FeedEntry[]>();
  const { answer: entries, problem } = $derived(feed);
  /** The place of the tale that was turned to. Until then, the latest is shown. */
  let chosen = $state<number>();

  const tales = $derived(entries && talesOf(shown(bookOf(entries))));
  const titleOf = (tale: Passage[]) => tale.find(({ kind }) => kind === 'title')?.text ?? '';

  function shown(book: Passage[]) {
    return asides.value ? book : withoutAsides(book);
  }

  const read = () => feed.ask(() => readBack(table.api, reach));

  /** Play goes on while the book is open. */
  function follow(arrived: FeedEntry[], arrival: 'live' | 'missed') {
    const rewrites = arrival === 'missed' || arrived.some(({ mark }) => mark === 'start');
    if (rewrites || feed.isAsking || !entries) return void read();

    const known = new Set(entries.map(({ id }) => id));
    feed.answer = [...entries, ...arrived.filter(({ id }) => !known.has(id))];
  }

  void read();
  table.onRevision(read);
  $effect(() => table.onEntries(follow));

  async function turnBack() {
    reach = 'every tale';
    await read();
    if (tales && tales.length > 1) chosen = tales.length - 2;
  }

  function save(name: string, book: Passage[]) {
    saveFile(`${name}.md`, asMarkdown(book), 'text/markdown');
  }

  async function saveEveryTale() {
    const all = await attempt(() => readBack(table.api, 'every tale'));
    if (all) save('LD50 tales', shown(bookOf(all)));
  }
</script>

{#if problem}
  <Empty icon={CloudOff} title="The story did not load" text={problem} />
{:else if !tales}
  <Loading />
{:else if story && tales.length > 0}
  {const place = $derived(Math.min(chosen ?? Infinity, tales.length - 1))}
  {const tale = $derived(tales[place] ?? [])}
  <div class="row">
    <button
      type="button"
      class="btn primary"
      onclick={() => save(titleOf(tale).replace(':', ' -'), tale)}
    >
      <Download /> Save as Markdown
    </button>
    {#if story.number > 1}
      <button type="button" class="btn" onclick={saveEveryTale}>
        Save all {story.number} tales
      </button>
      {#if tales.length === 1}
        <button type="button" class="btn" onclick={turnBack}>Earlier tales</button>
      {/if}
    {/if}
  </div>
  {#if tales.length > 1}
    <Field label="Tale">
      <select bind:value={() => place, (value) => (chosen = value)}>
        {#each tales as each, index (index)}<option value={index}>{titleOf(each)}</option>{/each}
      </select>
    </Field>
  {/if}
  <Toggle
    label="Dice and rules"
    help="As asides, here and in the saved file."
    bind:checked={asides.value}
  />
  {#key place}<Tale passages={tale} />{/key}
{:else}
  <Empty icon={BookOpen} title="Every page is blank" text="Begin a story, and it will be here." />
{/if}

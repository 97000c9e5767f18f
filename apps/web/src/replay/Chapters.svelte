<!-- @component The choice of a fight, and its replay or its summary. -->
<script lang="ts">
  import type { Chapter } from '@roundkeeper/rules/record';
  import { untrack } from 'svelte';
  import { useTable } from '../table/context.ts';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { attempt, messageOf } from '../ui/toast.svelte.ts';
  import { Timeline } from './timeline.svelte.ts';
  import Player from './Player.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    chapters: Chapter[];
    scenes: Chapter[];
    /** The feed entry to open on. */
    opening: string;
    summary: boolean;
  }

  const MODES = [
    { value: false, label: 'Watch' },
    { value: true, label: 'Summary' },
  ];
  const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  let { chapters, scenes, opening, summary }: Props = $props();

  const table = useTable();
  const isLinked = $derived(![...chapters, ...scenes].some(({ id }) => id === opening));
  let moment = $state(untrack(() => opening));
  const isScene = $derived(scenes.some(({ id }) => id === moment));
  const loading = $derived(Timeline.around(table.api, moment));

  table.onRevision(() => attempt(async () => (await loading).reread()));
</script>

<div class="row">
  {#if isLinked || chapters.length + scenes.length > 1}
    <select aria-label="Fight or story" bind:value={moment}>
      {#if isLinked}<option value={opening}>The moment in the link</option>{/if}
      {#each chapters as { id, at, title, ending }, index (id)}
        <option value={id}>
          {index + 1}. {title}, {WHEN.format(at)}{ending && ` – ${ending}`}
        </option>
      {/each}
      {#if scenes.length > 0}
        <optgroup label="From a scene">
          {#each scenes as { id, at, title } (id)}<option value={id}>
              {title}, {WHEN.format(at)}
            </option>{/each}
        </optgroup>
      {/if}
    </select>
  {/if}
  {#if !isScene}<Segmented label="Show" hideLabel options={MODES} bind:value={summary} />{/if}
</div>

{#key loading}
  {#await loading}
    <Loading />
  {:then timeline}
    {#if summary && !isScene}
      {#await untrack(() => timeline.fetchAll())}
        <Loading />
      {:then}
        <Summary frames={timeline.frames} />
      {:catch error}
        <Problem text={messageOf(error)} />
      {/await}
    {:else}
      <Player {timeline} from={timeline.opening} />
    {/if}
  {:catch error}
    <Problem text={messageOf(error)} />
  {/await}
{/key}

<style>
  select {
    flex: 1 1 6rem;
    min-width: 0;
  }

  .row > :global(:last-child) {
    flex: 1 1 11rem;
  }

  @container (width >= 36rem) {
    .row > :global(:last-child) {
      flex-grow: 0;
    }
  }
</style>

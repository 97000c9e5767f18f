<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import type { ChapterList } from '@roundkeeper/rules/record';
  import { keyOfEntry } from '@roundkeeper/rules/session';
  import { takeFlag } from '../app/address.svelte.ts';
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loading from '../ui/Loading.svelte';
  import Problem from '../ui/Problem.svelte';
  import { attempt, messageOf } from '../ui/toast.svelte.ts';
  import Chapters from './Chapters.svelte';

  interface Props {
    onclose: () => void;
    /** It opens on the summary of the latest fight. */
    summary?: boolean;
    /** It opens on the fight that this row began, by the id of the row's first entry. */
    startedBy?: string;
  }

  let { onclose, summary = false, startedBy }: Props = $props();

  const table = useTable();
  const linked = new URLSearchParams(location.search).get('moment');
  takeFlag('moment');

  const listChapters = () => table.api.json<ChapterList>('/chapters');
  let revised = $state.raw<ChapterList>();
  table.onRevision(async () => (revised = await attempt(listChapters)));
</script>

<Dialog wide title="Replay" {onclose}>
  {#await listChapters()}
    <Loading />
  {:then list}
    {const asked = $derived(list.chapters.find(({ id }) => keyOfEntry(id) === startedBy))}
    {const moment = $derived(linked || (asked ?? list.chapters.at(-1) ?? list.scenes[0])?.id)}
    {#if moment}
      <Chapters {...revised ?? list} opening={moment} {summary} />
    {:else}
      <Empty
        icon={Clapperboard}
        title="Nothing to replay yet"
        text="Every fight, scene and story can be watched again here, from its first move."
      />
    {/if}
  {:catch error}
    <Problem text={messageOf(error)} />
  {/await}
</Dialog>

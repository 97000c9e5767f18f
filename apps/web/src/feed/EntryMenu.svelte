<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off';
  import Pin from '@lucide/svelte/icons/pin';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Menu from '../ui/Menu.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { isPlay } from './filters.ts';

  let { entry }: { entry: FeedEntry } = $props();

  const table = useTable();
  let removing = $state<'words' | 'picture'>();

  const mayUndo = $derived(table.mayRule && isPlay(entry) && !entry.voided);
  const mayBringBack = $derived(table.mayRule && (entry.voided || entry.undoes));

  async function pin() {
    if (await table.send({ type: 'entry.pin', entry: entry.id })) toast('Pinned to the journal.');
  }
</script>

<Menu
  label="More for this entry"
  items={[
    { label: 'Pin to the journal', icon: Pin, onselect: pin },
    mayUndo && {
      label: 'Undo from here',
      icon: Undo2,
      onselect: () => table.send({ type: 'rewind.to', entry: entry.id }),
    },
    mayBringBack && {
      label: entry.undoes ? 'Bring back what this undid' : 'Bring back up to here',
      icon: Redo2,
      onselect: () => table.send({ type: 'rewind.bringBack', entry: entry.id }),
    },
    table.holdsKeys && {
      label: 'Take out',
      icon: Trash2,
      danger: true,
      onselect: () => (removing = 'words'),
    },
    table.holdsKeys &&
      table.pictureUrl(entry.picture) !== undefined && {
        label: 'Remove the picture',
        icon: ImageOff,
        danger: true,
        onselect: () => (removing = 'picture'),
      },
  ]}
/>
{#if removing === 'picture' && entry.picture}
  {const picture = $derived(entry.picture)}
  <Lazy quiet load={() => import('./TakeOutPicture.svelte')}>
    {#snippet children(TakeOutPicture)}
      <TakeOutPicture {picture} entry={entry.id} onclose={() => (removing = undefined)} />
    {/snippet}
  </Lazy>
{:else if removing === 'words'}
  <Lazy quiet load={() => import('./TakeOut.svelte')}>
    {#snippet children(TakeOut)}<TakeOut
        entry={entry.id}
        onclose={() => (removing = undefined)}
      />{/snippet}
  </Lazy>
{/if}

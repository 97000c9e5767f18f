<script lang="ts">
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { FeedEntry } from '@roundkeeper/protocol';
  import { useTable } from '../table/context.ts';
  import Menu from '../ui/Menu.svelte';
  import { isPlay } from './filters.ts';
  import TakeOut from './TakeOut.svelte';

  let { entry }: { entry: FeedEntry } = $props();

  const table = useTable();
  let removing = $state(false);

  const isHandout = $derived(
    Object.values(table.settings.handouts).some(({ key }) => entry.id.startsWith(key)),
  );
  const mayUndo = $derived(table.mayRule && isPlay(entry) && !entry.voided);
  const mayBringBack = $derived(table.mayRule && (entry.voided || entry.undoes));
  const mayRemove = $derived(table.holdsKeys);
</script>

{#if mayUndo || mayBringBack || mayRemove}
  <Menu
    label="More for this entry"
    items={[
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
      mayRemove && {
        label: 'Take out',
        icon: Trash2,
        danger: true,
        onselect: () => (removing = true),
      },
    ]}
  />
{/if}
{#if removing}<TakeOut
    entry={entry.id}
    prose={!isMessage}
    onclose={() => (removing = false)}
  />{/if}

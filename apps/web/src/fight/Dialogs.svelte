<script lang="ts">
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import { dropSpareWorker, warmWorker } from '../prep/forecast/start-worker.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { useArena } from './context.svelte.ts';
  import Picker from './sheets/Picker.svelte';
  import SheetEditor from './sheets/SheetEditor.svelte';

  const arena = useArena();
  const dialog = $derived(arena.dialog);
  const subject = $derived(dialog && 'id' in dialog ? arena.combatant(dialog.id) : undefined);

  // Once opened it stays on the page, so that a half-built encounter outlives its dialog.
  let hasPrepared = $state(false);
  $effect(() => {
    if (dialog?.name !== 'prepare') return;
    hasPrepared = true;
    warmWorker();
    return dropSpareWorker;
  });

  async function loadWorkshop() {
    const [{ default: Prepare }, kit] = await Promise.all([
      import('../prep/Prepare.svelte'),
      arena.screens.loadKit(),
    ]);
    return { default: { Prepare, kit } };
  }

  function close() {
    arena.dialog = undefined;
  }

  // Otherwise the dialog of somebody who has left would open again if an undo brought them back.
  $effect(() => {
    if (dialog && 'id' in dialog && !subject) close();
  });

  function save(sheet: BaseSheet, base: BaseSheet) {
    return arena.send(
      subject
        ? { type: 'sheet.edit', character: subject.id, sheet, base }
        : { type: 'combatant.join', sheet },
    );
  }
</script>

{#if dialog?.name === 'picker'}
  <Dialog title="Add a character" wide onclose={close}><Picker onpicked={close} /></Dialog>
{:else if dialog?.name === 'foes'}
  <Lazy quiet load={() => import('./dashboard/AddFoes.svelte')}>
    {#snippet children(AddFoes)}<AddFoes onclose={close} />{/snippet}
  </Lazy>
{:else if dialog?.name === 'builder'}
  <SheetEditor
    draft="sheet.{dialog.id ?? 'new'}"
    sheet={subject?.sheet}
    character={subject?.id}
    foe={subject?.foe}
    onsave={save}
    onclose={close}
  />
{:else if dialog?.name === 'scenes' || (dialog && 'person' in dialog)}
  <Lazy quiet load={() => import('../scenes/SceneDialogs.svelte')}>
    {#snippet children(SceneDialogs)}<SceneDialogs {dialog} onclose={close} />{/snippet}
  </Lazy>
{:else if subject}
  <Lazy quiet load={() => import('./sheets/SheetDialog.svelte')}>
    {#snippet children(SheetDialog)}<SheetDialog combatant={subject} onclose={close} />{/snippet}
  </Lazy>
{/if}

{#if hasPrepared}
  <Lazy quiet load={loadWorkshop}>
    {#snippet children({ Prepare, kit })}
      <Prepare {kit} open={dialog?.name === 'prepare'} onclose={close} />
    {/snippet}
  </Lazy>
{/if}

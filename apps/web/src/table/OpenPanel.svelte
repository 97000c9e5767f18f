<script lang="ts">
  import type { Component } from 'svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { useTable } from './context.ts';
  import type { PanelName } from './table.svelte.ts';

  type Loader = () => Promise<{ default: Component<{ onclose: () => void }> }>;

  /** The table's dialogs. Nobody needs one to make a move, so each loads when it is first opened. */
  const PANELS = {
    invite: () => import('../seats/Invite.svelte'),
    seats: () => import('../seats/Seats.svelte'),
    link: () => import('../seats/KeepLink.svelte'),
    viewAs: () => import('../seats/ViewAs.svelte'),
    rules: () => import('../house-rules/HouseRules.svelte'),
    endEvening: () => import('../journal/EndEvening.svelte'),
    journal: () => import('../journal/Journal.svelte'),
    replay: () => import('../replay/Replay.svelte'),
    checkDice: () => import('../record/CheckDice.svelte'),
    export: () => import('../record/Export.svelte'),
    settings: () => import('./Settings.svelte'),
    shortcuts: () => import('./ShortcutSheet.svelte'),
  } satisfies Record<PanelName, Loader>;

  const table = useTable();

  function onclose() {
    table.panel = undefined;
  }

  async function load(name: PanelName) {
    try {
      return (await PANELS[name]()).default;
    } catch {
      toast('That did not load. Reload the page once the server is within reach.', 'bad');
      onclose();
      return undefined;
    }
  }
</script>

{#key table.panel}
  {#if typeof table.panel === 'string'}
    {#await load(table.panel) then Panel}<Panel {onclose} />{/await}
  {:else if table.panel}
    <Dialog wide title={table.panel.label} {onclose}>
      <Lazy load={table.panel.load}>
        {#snippet children(Panel)}<Panel />{/snippet}
      </Lazy>
    </Dialog>
  {/if}
{/key}

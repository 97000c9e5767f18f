<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { toast } from '../ui/toast.svelte.ts';
  import { useTable } from './context.ts';
  import { PANELS, type PanelName } from './panels.ts';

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

<script lang="ts">
  import { useTable } from '../table/context.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Problem from '../ui/Problem.svelte';
  import Agreements from './Agreements.svelte';
  import { loadRules } from './load-rules.ts';

  let { onclose }: { onclose: () => void } = $props();

  const loading = loadRules(useTable().screens.game.id);
</script>

{#await loading then game}
  <Agreements {game} {onclose} />
{:catch}
  <Dialog title="House rules" {onclose}>
    <Problem text="The rules did not load. Reload the page once the server is within reach." />
  </Dialog>
{/await}

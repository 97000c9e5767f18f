<!-- @component The game's own screen. If it fails to draw, the feed, the menu and undo still work. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Empty from '../ui/Empty.svelte';
  import { messageOf } from '../ui/toast.svelte.ts';
  import { useTable } from './context.ts';

  const table = useTable();
  const { Play, Stage } = table.screens;
</script>

<svelte:boundary onerror={(error) => reportError(error)}>
  {#if table.me}<Play />{:else}<Stage />{/if}

  {#snippet failed(error, reset)}
    <Empty
      icon={TriangleAlert}
      title="This screen could not be drawn"
      text="Nothing is lost: the game is kept on the server. ({messageOf(error)})"
    >
      <button type="button" class="btn primary" onclick={reset}>Try again</button>
    </Empty>
  {/snippet}
</svelte:boundary>

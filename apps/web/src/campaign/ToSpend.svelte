<!-- @component Tells a player what is left of an award, and opens the sheet to spend it on. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { useArena } from '../fight/context.svelte.ts';

  let { id, name, what }: { id: Id; name: string; what: string } = $props();

  const arena = useArena();
</script>

<div class="notice good row spread">
  <p><b>{name}</b> has {what} to spend.</p>
  <button type="button" class="btn small" onclick={() => (arena.dialog = { name: 'builder', id })}>
    Spend them
  </button>
</div>

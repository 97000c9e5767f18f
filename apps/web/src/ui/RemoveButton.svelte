<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';

  let { name, onclick }: { name: string; onclick: () => void } = $props();
</script>

<button type="button" class="btn ghost icon" aria-label="Remove {name}" {onclick}><Trash /></button>

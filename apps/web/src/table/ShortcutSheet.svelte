<script lang="ts">
  import { singleKeys } from '../app/preferences.ts';
  import Dialog from '../ui/Dialog.svelte';
  import { liveShortcuts } from '../ui/shortcuts.svelte.ts';
  import Toggle from '../ui/Toggle.svelte';

  let { onclose }: { onclose: () => void } = $props();

  function caps(key: string): string[] {
    if (key === ' ') return ['Space'];
    if (/^[A-Z]$/.test(key)) return ['Shift', key];
    return [key.length === 1 ? key.toUpperCase() : key];
  }
</script>

<Dialog title="Keyboard shortcuts" {onclose}>
  <dl>
    {#each liveShortcuts() as binding (binding)}
      <div class="row spread nowrap">
        <dt>{binding.label}</dt>
        <dd class="row nowrap">
          {#each caps(binding.key) as cap (cap)}<kbd>{cap}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
  <Toggle
    label="Use these keys"
    help="They do nothing while you type, or while a dialog is open."
    bind:checked={singleKeys.value}
  />
</Dialog>

<style>
  div {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  dd {
    --gap: var(--space-1);
  }
</style>

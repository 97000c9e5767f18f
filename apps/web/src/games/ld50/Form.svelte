<!-- @component Fields that make one command. What was typed stays if the command is refused. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { enterMovesOn } from '../../ui/enter.ts';

  interface Props {
    /** The words on the button. */
    action: string;
    /** Resolves to whether the table took it. */
    send: () => Promise<boolean>;
    /** Enter in a field does not send it. */
    deliberate?: boolean;
    ondone?: () => void;
    /** Adds a button that goes back without sending anything. */
    onback?: () => void;
    children: Snippet;
  }

  let { action, send, deliberate = false, ondone, onback, children }: Props = $props();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await send()) ondone?.();
  }
</script>

<form class="stack" {onsubmit} {@attach deliberate && enterMovesOn}>
  {@render children()}
  <div class="row">
    <button class="btn primary">{action}</button>
    {#if onback}<button type="button" class="btn ghost" onclick={onback}>Back</button>{/if}
  </div>
</form>

<!-- @component Fields that make one command. What was typed stays if the command is refused. -->
<script lang="ts">
  import type { Command } from '@roundkeeper/rules/ld50';
  import type { Snippet } from 'svelte';
  import { useLd50 } from './table.ts';

  interface Props {
    /** The words on the button. */
    action: string;
    command: () => Command;
    ondone?: () => void;
    /** Adds a button that goes back without sending anything. */
    onback?: () => void;
    children: Snippet;
  }

  let { action, command, ondone, onback, children }: Props = $props();
  const table = useLd50();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send(command())) ondone?.();
  }
</script>

<form class="stack" {onsubmit}>
  {@render children()}
  <div class="row">
    <button class="btn primary">{action}</button>
    {#if onback}<button type="button" class="btn ghost" onclick={onback}>Back</button>{/if}
  </div>
</form>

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
    children: Snippet;
    /** More buttons. */
    others?: Snippet;
  }

  let { action, command, ondone, children, others }: Props = $props();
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
    {@render others?.()}
  </div>
</form>

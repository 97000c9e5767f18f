<!-- @component A form that sends one command, and closes if the table takes it. -->
<script lang="ts">
  import type { Command } from '@roundkeeper/rules/games/overlord';
  import type { Snippet } from 'svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { enterMovesOn } from '../../ui/enter.ts';
  import { dialogs } from './dialogs.svelte.ts';
  import { useOverlord } from './table.ts';

  interface Props {
    title: string;
    /** The rule, in a sentence or two. */
    rule: string;
    action: string;
    /** Without one, the form cannot be sent yet. */
    command: Command | undefined;
    /** The cost and the odds, beside the button. */
    note?: string;
    /** Sends it in place of the table, for a form that keeps a draft. */
    send?: (command: Command) => Promise<boolean>;
    children: Snippet;
  }

  let { title, rule, action, command, note, send, children }: Props = $props();

  const table = useOverlord();
  const form = $props.id();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (command && (await (send ? send(command) : table.send(command)))) dialogs.close();
  }
</script>

<Dialog {title} onclose={() => dialogs.close()}>
  <p class="muted"><small>{rule}</small></p>
  <form id={form} class="stack" {onsubmit} {@attach enterMovesOn}>{@render children()}</form>
  {#snippet footer()}
    <b class="grow numeric" aria-live="polite">{note}</b>
    <button {form} class="btn primary" disabled={!command}>{action}</button>
  {/snippet}
</Dialog>

<style>
  /* While a number is refused, the cost is that of the number before it. */
  :global(dialog:has(form:invalid)) b {
    visibility: hidden;
  }
</style>

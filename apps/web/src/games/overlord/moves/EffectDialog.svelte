<script lang="ts">
  import { BOOST } from '@roundkeeper/rules/games/overlord';
  import Dialog from '../../../ui/Dialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';
  import EffectFields from './EffectFields.svelte';
  import { shaping } from './shaping.svelte.ts';

  const { by = '' } = dialogs.opened ?? {};

  const table = useOverlord();
  const form = $props.id();
  let named = $state({ name: '', rounds: 2 });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    shaping.change(table.view, by, { reach: undefined, effect: { ...named } });
    dialogs.close();
  }
</script>

<Dialog title="Boost with an effect" onclose={() => dialogs.close()}>
  <form id={form} class="stack" {onsubmit}>
    <EffectFields
      bind:effect={named}
      help="Whoever you hit has it, counting this round. What it does is for the table to say."
    />
  </form>
  {#snippet footer()}
    <b class="grow">{BOOST} mana, hit or miss</b>
    <button {form} class="btn primary" disabled={!named.name.trim()}>Add to my attack</button>
  {/snippet}
</Dialog>

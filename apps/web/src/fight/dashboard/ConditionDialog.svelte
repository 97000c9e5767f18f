<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { ENCOUNTER_LIMITS, listed, type Seen } from '@roundkeeper/rules/encounter';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { useArena } from '../context.svelte.ts';

  let { group, onclose }: { group: Seen[]; onclose: () => void } = $props();

  const arena = useArena();
  const form = $props.id();

  let name = $state('');
  let rounds = $state<number | null>(null);

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const characters = group.map(({ id }) => id);
    if (
      await arena.send({ type: 'condition.add', characters, name, rounds: rounds ?? undefined })
    ) {
      onclose();
    }
  }
</script>

<Dialog title="A condition for {listed(group.map((each) => each.name))}" {onclose}>
  <form id={form} class="stack" onsubmit={add}>
    <Field label="Name" help="A reminder on the card, such as Poisoned. It changes no numbers.">
      <!-- svelte-ignore a11y_autofocus (the dialog is opened in order to type here) -->
      <input bind:value={name} required maxlength={LIMITS.name} autofocus />
    </Field>
    <Field label="Rounds" help="This round is the first. Left empty, it lasts until you end it.">
      <input bind:value={rounds} type="number" min="1" max={ENCOUNTER_LIMITS.conditionRounds} />
    </Field>
  </form>
  {#snippet footer()}<button class="btn primary" {form}>Add the condition</button>{/snippet}
</Dialog>

<!-- @component Asks for the faces of dice thrown on a real table. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import { readFaces, type DiceRequest } from './typed-dice.ts';

  let { request }: { request: DiceRequest } = $props();

  const { need, answer } = $derived(request);
  const whose = $derived(need.who ? ` for ${need.who}` : '');
  const form = $props.id();
  let typed = $state('');
  let error = $state('');

  function onsubmit(event: Event) {
    event.preventDefault();
    const faces = readFaces(typed, need);
    if (typeof faces === 'string') error = faces;
    else answer(faces);
  }
</script>

<Dialog
  title="{request.first ? 'Throw' : 'Next, throw'} {need.count}d{need.sides}{whose}"
  onclose={() => answer('cancel')}
>
  <form id={form} {onsubmit}>
    <Field
      label={need.label}
      {error}
      help={need.count > 1
        ? `Type the ${need.count} faces, with a space or a comma between them.`
        : 'Type the face that came up.'}
    >
      <input
        inputmode="decimal"
        autocomplete="off"
        maxlength={LIMITS.message}
        bind:value={typed}
        {@attach (input) => void requestAnimationFrame(() => input.focus())}
      />
    </Field>
  </form>
  {#snippet footer()}
    {#if request.first}
      <button type="button" class="btn ghost" onclick={() => answer('roll')}>Roll for me</button>
    {/if}
    <button {form} class="btn primary">Use these dice</button>
  {/snippet}
</Dialog>

<style>
  input {
    font: 650 var(--text-xl) var(--font-heading);
    text-align: center;
  }
</style>

<!-- @component Saves the line-up: over the encounter that was opened, or under another name. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { speller } from '@roundkeeper/rules/encounter';
  import { describeFoes } from '@roundkeeper/rules/prep';
  import Confirm from '../../ui/Confirm.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { toast } from '../../ui/toast.svelte.ts';
  import { fieldsAreValid } from '../../ui/validity.ts';
  import { useWorkshop } from '../workshop.svelte.ts';

  const { draft, shelf } = useWorkshop();
  const task = new Task();

  const name = $derived(draft.edit.value.name.trim());
  const namesakes = $derived.by(() => {
    const spell = speller([name]);
    return shelf.encounters.filter(({ item }) => spell(item.name) === name);
  });
  const keepsName = $derived(namesakes.some((saved) => saved === draft.origin));

  let isAsking = $state(false);

  function save(how: () => Promise<boolean>) {
    return task.run(async () => {
      if (await how()) toast(`${name} is saved.`, 'good');
    });
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!fieldsAreValid(draft.fields)) return;

    if (keepsName || event.submitter?.dataset.renames) void save(() => draft.replace());
    else if (namesakes.length === 0) void save(() => draft.saveAs());
    else if (namesakes.length === 1) isAsking = true;
    else
      toast(`Several are called ${name}. Open the one to replace, or choose another name.`, 'bad');
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="row nowrap">
    <input
      aria-label="Name of the encounter"
      placeholder="Name it for later"
      maxlength={LIMITS.name}
      bind:value={draft.edit.value.name}
    />
    <button class="btn" disabled={name === '' || task.busy}>
      {keepsName ? 'Replace' : 'Save'}
    </button>
  </div>
  {#if draft.origin && !keepsName && name !== '' && namesakes.length === 0}
    <button class="btn ghost" data-renames="true" disabled={task.busy}>
      <span class="truncate">Replace {draft.origin.item.name} instead</span>
    </button>
  {/if}
</form>

{#if isAsking && namesakes[0]}
  {const namesake = $derived(namesakes[0])}
  <Confirm
    title="Replace {namesake.item.name}?"
    action="Replace it"
    onconfirm={() => save(() => draft.saveAs(namesake))}
    onclose={() => (isAsking = false)}
  >
    An encounter of this name is saved already: {describeFoes(namesake.item.foes)}.
  </Confirm>
{/if}

<style>
  button {
    flex: none;
  }
</style>

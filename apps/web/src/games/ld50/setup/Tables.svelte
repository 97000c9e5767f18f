<script lang="ts">
  import { STANDARD_TABLES } from '@roundkeeper/rules/games/ld50';
  import { tick } from 'svelte';
  import { Edit, ifChanged } from '../../../ui/edit.svelte.ts';
  import EditNotice from '../../../ui/EditNotice.svelte';
  import Field from '../../../ui/Field.svelte';
  import { outcomeOf } from '../../../ui/request.svelte.ts';
  import { toast } from '../../../ui/toast.svelte.ts';
  import { useLd50 } from '../table.ts';
  import PromptPacks from './PromptPacks.svelte';
  import { asTexts, fromTexts, problemsIn } from './table-text.ts';

  const table = useLd50();
  const edit = new Edit(table, 'tables', () => asTexts(table.view.tables));

  let form: HTMLFormElement;
  let tried = $state(false);
  const problems = $derived(tried ? problemsIn(edit.value) : {});

  const FIELDS = [
    { key: 'prompts', label: 'Prompts', help: 'The die has a side for each line.' },
    { key: 'actions', label: 'Actions', help: 'What a hero can do.' },
    { key: 'approaches', label: 'Approaches', help: 'How they can do it.' },
    { key: 'resistances', label: 'Resistances', help: 'A name, then its DC.' },
    { key: 'likelihoods', label: 'Oracle', help: 'A name, then the lowest roll that means yes.' },
  ] as const;

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    tried = true;
    if (Object.keys(problems).length > 0) {
      await tick();
      return form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    }

    // The boxes then show the tables as they were read, which is also how others' changes come.
    edit.value = asTexts(fromTexts(edit.value));
    const base = table.view.tables;
    const send = (texts: typeof edit.value) =>
      table.send({ type: 'tables.edit', tables: fromTexts(texts), base });
    const { taken, votes } = await outcomeOf(table, () => edit.save(ifChanged(send)));
    if (!taken) return;

    // The boxes would show the old tables again, and the dialog would cover the vote.
    if (votes.length > 0) table.panel = undefined;
    else toast('The tables are saved.', 'good');
  }
</script>

<p class="muted">
  <small>
    One entry to a line. The author’s text, as we have it, lacks its tables, so the standard ones
    are partly ours: Endure, Forcefully, every prompt after the first four, the names Weak and
    Moderate, and the Oracle’s numbers and every name but Expected.
  </small>
</p>
<form class="stack" bind:this={form} {onsubmit}>
  <EditNotice {edit} names={{ likelihoods: 'Oracle' }} />
  {#if !table.readOnly}
    <PromptPacks bind:text={edit.value.prompts} onloaded={() => (tried = true)} />
  {/if}
  <div class="grid">
    {#each FIELDS as { key, label, help } (key)}
      <Field {label} {help} error={problems[key]}>
        <textarea rows="8" required readonly={table.readOnly} bind:value={edit.value[key]}
        ></textarea>
      </Field>
    {/each}
  </div>
  {#if !table.readOnly}
    <div class="row">
      <button class="btn primary">Save the tables</button>
      <button type="button" class="btn" onclick={() => (edit.value = asTexts(STANDARD_TABLES))}>
        Fill in the standard ones
      </button>
    </div>
  {/if}
</form>

<style>
  .grid {
    --column: 10rem;
  }
</style>

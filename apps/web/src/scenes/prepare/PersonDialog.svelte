<!-- @component A person's name, face and notes. Open it once the people are fetched. -->
<script lang="ts">
  import { LIMITS, type Id } from '@roundkeeper/protocol';
  import type { PersonPlan } from '@roundkeeper/rules/table';
  import { untrack } from 'svelte';
  import { useTable } from '../../table/context.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { Edit, ifChanged } from '../../ui/edit.svelte.ts';
  import EditNotice from '../../ui/EditNotice.svelte';
  import Field from '../../ui/Field.svelte';
  import { idAdded, notesHelp, Prepared } from '../prepared.svelte.ts';
  import PictureField from './PictureField.svelte';

  let {
    id: opened,
    onadded,
    onclose,
  }: { id?: Id; onadded?: (id: Id) => void; onclose: () => void } = $props();

  const form = $props.id();
  const id = untrack(() => opened);
  const table = useTable();
  const people = Prepared.people(table);
  const isListed = $derived(id !== undefined && table.settings.people?.[id] !== undefined);

  const edit = new Edit<PersonPlan>(
    table,
    `person.${id ?? 'new'}`,
    people.follow(id, { name: '', notes: '' }),
  );

  async function add(person: PersonPlan): Promise<boolean> {
    const everybody = () => Object.values(table.settings.people ?? {});
    const added = await idAdded(everybody, () => table.send({ type: 'person.put', person }));
    if (added) onadded?.(added);
    return added !== undefined;
  }

  async function change(person: PersonPlan, base: PersonPlan): Promise<boolean> {
    if (!(await table.send({ type: 'person.put', id, person, base }))) return false;

    const shown = table.view.scene?.people.find((face) => face.id === id);
    const looksNew = person.name.trim() !== shown?.name || person.portrait !== shown.portrait;
    if (shown && looksNew) await table.send({ type: 'stage.enter', person: shown.id });
    await people.refresh();
    return true;
  }

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (await edit.save(isListed ? ifChanged(change) : add)) onclose();
  }
</script>

<Dialog title={id ? 'Edit the person' : 'New person'} {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <EditNotice {edit} names={{ portrait: 'Face' }} />
    <Field label="Name">
      <input
        bind:value={edit.value.name}
        required
        maxlength={LIMITS.name}
        {@attach (input) => input.focus()}
      />
    </Field>
    <PictureField bind:picture={edit.value.portrait} noun="face" />
    <Field label="Notes" help={notesHelp(table)}>
      <textarea bind:value={edit.value.notes} rows="5" maxlength={LIMITS.document}></textarea>
    </Field>
  </form>

  {#snippet footer()}
    <button {form} class="btn primary" disabled={edit.saving}>Save</button>
  {/snippet}
</Dialog>

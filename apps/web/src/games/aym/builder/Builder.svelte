<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    budgetOf,
    PROFILE_NAMES,
    sheet,
    sheetWarnings,
    STAT_NAMES,
    type Aym,
    type Sheet,
  } from '@roundkeeper/rules/games/aym';
  import { untrack } from 'svelte';
  import type * as z from 'zod';
  import type { BuilderProps } from '../../../fight/screens.ts';
  import { useTable } from '../../../table/context.ts';
  import PictureUpload from '../../../table/PictureUpload.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { Edit, ifChanged } from '../../../ui/edit.svelte.ts';
  import EditNotice from '../../../ui/EditNotice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { toast } from '../../../ui/toast.svelte.ts';
  import { fieldsAreValid } from '../../../ui/validity.ts';
  import Warnings from '../sheet/Warnings.svelte';
  import Budget from './Budget.svelte';
  import SheetForm from './SheetForm.svelte';

  let {
    draft: name,
    sheet: original,
    character,
    foe,
    note,
    onsave,
    onclose,
  }: BuilderProps = $props();

  const NAMES = {
    ...STAT_NAMES,
    ...PROFILE_NAMES,
    bought: 'Points',
    inventory: 'Items',
    count: 'How many',
  };

  const LISTS = new Map([
    ['abilities', 'Ability'],
    ['skills', 'Skill'],
    ['inventory', 'Item'],
  ]);

  const table = useTable<Aym>();
  const edit = new Edit(
    table,
    untrack(() => name),
    () => sheet.parse(original ?? { name: 'Challenger', role: 'front-lines' }),
  );
  const draft = $derived(edit.value);
  const budget = $derived(budgetOf(table.view.rules, table.view.characters[character ?? '']));

  async function send(merged: Sheet, base: Sheet) {
    const { data, error } = sheet.safeParse(merged);
    if (error) toast(problemWith(error), 'bad');
    return data !== undefined && onsave(data, base);
  }

  async function save({ currentTarget }: { currentTarget: Element }) {
    if (!fieldsAreValid(currentTarget.closest('dialog'))) return;
    // Even an edit that changes nothing would cost the sheet its approval.
    if (await edit.save(character ? ifChanged(send) : send)) onclose();
  }

  /** The first fault in a sheet, as the builder words things: "Skill 2: name is empty." */
  function problemWith({ issues: [issue] }: z.ZodError): string {
    const [part, index, ...field] = issue?.path.map(String) ?? [];
    const noun = LISTS.get(part ?? '');
    if (!noun) return `The ${part} ${issue?.message}.`;
    if (index === undefined) return `The list of ${part} ${issue?.message}.`;
    return `${noun} ${Number(index) + 1}: ${field.join(' ')} ${issue?.message}.`;
  }
</script>

<Dialog title={original ? `Edit ${original.name}` : 'Build a fighter'} wide {onclose}>
  <EditNotice {edit} names={NAMES} />
  {#if note}<p class="notice info">{note}</p>{/if}
  <div class="row nowrap" style:align-items="start" style:--gap="var(--space-3)">
    <Portrait name={draft.name} src={table.pictureUrl(draft.portrait)} size={72} />
    <div
      class="grid grow"
      style:--column="12rem"
      style:align-items="end"
      style:--gap="var(--space-2)"
    >
      <Field label="Name"><input bind:value={draft.name} maxlength={LIMITS.name} /></Field>
      <Field label="Class">
        <input bind:value={draft.class} maxlength={LIMITS.name} placeholder="Anything at all" />
      </Field>
      <PictureUpload label="Portrait" onupload={(picture) => (draft.portrait = picture)} />
      {#if draft.portrait}
        <button type="button" class="btn ghost" onclick={() => delete draft.portrait}>
          No portrait
        </button>
      {/if}
    </div>
  </div>

  <SheetForm bind:sheet={edit.value} campaign={table.view.rules.mode === 'campaign'} />
  <Warnings warnings={sheetWarnings(draft, foe ? Infinity : budget)} />

  {#snippet footer()}
    <Budget sheet={draft} {budget} />
    <button type="button" class="btn primary" disabled={edit.saving} onclick={save}>
      {original || foe ? 'Save' : 'Join'}
    </button>
  {/snippet}
</Dialog>

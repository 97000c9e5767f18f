<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { budgetOf, sheet, sheetWarnings, type Aym } from '@roundkeeper/rules/aym';
  import { untrack } from 'svelte';
  import { useArena } from '../../../fight/context.svelte.ts';
  import type { BuilderProps } from '../../../fight/screens.ts';
  import { useTable } from '../../../table/context.ts';
  import PictureUpload from '../../../table/PictureUpload.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { toast } from '../../../ui/toast.svelte.ts';
  import Warnings from '../sheet/Warnings.svelte';
  import Budget from './Budget.svelte';
  import { problemWith } from './problem.ts';
  import SheetForm from './SheetForm.svelte';

  let { sheet: original, onsave, onclose }: BuilderProps = $props();

  const table = useTable<Aym>();
  const { dialog } = useArena();
  const { id = '', asFoe } = dialog?.name === 'builder' ? dialog : {};

  const start = untrack(() => sheet.parse(original ?? { name: 'Challenger', role: 'front-lines' }));
  let draft = $state(structuredClone(start));
  let isSaving = $state(false);

  const isChanged = $derived(JSON.stringify(draft) !== JSON.stringify(start));
  const edited = $derived(table.view.characters[id]);
  const budget = $derived(budgetOf(table.view.rules, edited));
  const isFoe = $derived(asFoe ?? edited?.foe);

  async function save() {
    const checked = sheet.safeParse(JSON.parse(JSON.stringify(draft)));
    if (!checked.success) return toast(problemWith(checked.error), 'bad');

    isSaving = true;
    await onsave(checked.data);
    isSaving = false;
  }
</script>

<Dialog title={original ? `Edit ${original.name}` : 'Build a fighter'} wide {onclose}>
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

  <SheetForm bind:sheet={draft} campaign={table.view.rules.mode === 'campaign'} />
  <Warnings warnings={sheetWarnings(draft, isFoe ? Infinity : budget)} />

  {#snippet footer()}
    <Budget sheet={draft} {budget} />
    <button
      type="button"
      class="btn primary"
      disabled={isSaving}
      data-unsaved={isChanged}
      onclick={save}
    >
      {original || isFoe ? 'Save' : 'Join'}
    </button>
  {/snippet}
</Dialog>

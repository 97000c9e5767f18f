<script lang="ts">
  import { LIMITS, refuseInput } from '@roundkeeper/protocol';
  import {
    fullMana,
    levelOf,
    maxVitality,
    newSheet,
    pointsIn,
    sheetSchema,
    statBudget,
    type Sheet,
  } from '@roundkeeper/rules/overlord';
  import { untrack } from 'svelte';
  import type { BuilderProps } from '../../../fight/screens.ts';
  import Likeness from '../../../table/Likeness.svelte';
  import PictureUpload from '../../../table/PictureUpload.svelte';
  import Bar from '../../../ui/Bar.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Field from '../../../ui/Field.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { useOverlord } from '../table.ts';
  import ClassFields from './ClassFields.svelte';
  import Figures from './Figures.svelte';
  import GearFields from './GearFields.svelte';
  import IdentityFields from './IdentityFields.svelte';
  import Outlook from './Outlook.svelte';
  import StatFields from './StatFields.svelte';

  let { sheet: original, onsave, onclose }: BuilderProps = $props();

  const TABS = [
    { id: 'classes', label: 'Classes' },
    { id: 'stats', label: 'Stats' },
    { id: 'gear', label: 'Gear' },
    { id: 'story', label: 'Story' },
  ] as const;

  const table = useOverlord();
  let sheet = $state<Sheet>(untrack(() => (original ? sheetSchema.parse(original) : newSheet())));
  const untouched = untrack(() => JSON.stringify(sheet));
  let tab = $state<(typeof TABS)[number]['id']>('classes');
  let hasTriedToSave = $state(false);

  const level = $derived(levelOf(sheet));
  const budget = $derived(statBudget(level));
  const left = $derived(budget - pointsIn(sheet.stats));
  const checked = $derived(sheetSchema.safeParse(sheet));
  const problem = $derived(
    hasTriedToSave && checked.error && (blankIn(sheet) ?? refuseInput(checked.error).message),
  );

  function blankIn({ name, racialClasses, jobClasses, gear }: Sheet): string | undefined {
    const unnamed = (rows: { name: string }[]) => rows.some((row) => !row.name.trim());
    if (!name.trim()) return 'Give the character a name.';
    if (unnamed([...racialClasses, ...jobClasses])) return 'Name every class, or remove it.';
    return unnamed(gear) ? 'Name every piece of gear, or remove it.' : undefined;
  }

  async function save() {
    hasTriedToSave = true;
    if (checked.success) await onsave(checked.data);
  }
</script>

<Dialog title={original ? `Edit ${original.name}` : 'Build a character'} wide {onclose}>
  <div class="row head" data-unsaved={JSON.stringify(sheet) !== untouched}>
    <Likeness of={{ name: sheet.name, portrait: sheet.portrait, sheet }} size={68} />
    <div class="name">
      <Field label="Name"><input maxlength={LIMITS.name} bind:value={sheet.name} /></Field>
    </div>
    <PictureUpload label="Choose a portrait" onupload={(id) => (sheet.portrait = id)} />
    {#if sheet.portrait}
      <button type="button" class="btn ghost" onclick={() => (sheet.portrait = undefined)}>
        No portrait
      </button>
    {/if}
  </div>
  <Figures
    figures={{
      Level: level,
      Vitality: maxVitality(sheet, table.view.rules),
      Mana: fullMana(sheet.stats),
    }}
  />

  <div class="columns">
    <div class="stack fields">
      <Tabs label="Parts of the sheet" tabs={TABS} bind:value={tab}>
        {#if tab === 'classes'}
          <p class="muted">
            <small>
              Your level is the sum of your classes. Each can bend one roll a fight by its level,
              doubled if it suits the moment. A broad class goes to 15, a specialised one to 10 and
              a narrow one to 5. “Others” holds the levels that you do not name, and has no top.
            </small>
          </p>
          <ClassFields kind="Job" bind:classes={sheet.jobClasses} bind:others={sheet.jobOthers} />
          <ClassFields
            kind="Racial"
            bind:classes={sheet.racialClasses}
            bind:others={sheet.racialOthers}
          />
        {:else if tab === 'stats'}
          <StatFields bind:sheet />
          {#if table.mayRule}
            <Toggle
              label="Minion"
              help="It has the short Vitality: 10 + HP ÷ 5."
              checked={sheet.minion ?? false}
              onchange={(to) => (sheet.minion = to || undefined)}
            />
          {/if}
        {:else if tab === 'gear'}
          <GearFields bind:sheet />
        {:else}
          <IdentityFields bind:sheet />
        {/if}
      </Tabs>
    </div>
    <div class="stack outlook"><Outlook {sheet} /></div>
  </div>

  {#snippet footer()}
    {#if problem}<div class="problem"><Problem text={problem} /></div>{/if}
    <span class="grow">
      <Bar
        label="Stat points"
        value={budget - left}
        max={budget}
        tone={left < 0 ? 'warn' : 'accent'}
        text={left < 0 ? `${-left} over` : `${left} left`}
      />
    </span>
    <button type="button" class="btn primary" onclick={save}>Save</button>
  {/snippet}
</Dialog>

<style>
  .head {
    --gap: var(--space-3);

    align-items: end;
  }

  .problem {
    flex-basis: 100%;
  }

  .name {
    flex: 1 1 10rem;
  }

  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5);
  }

  .fields {
    flex: 3 1 22rem;
  }

  .outlook {
    flex: 2 1 15rem;
  }
</style>

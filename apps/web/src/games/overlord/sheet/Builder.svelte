<script lang="ts">
  import { LIMITS, refuseInput } from '@roundkeeper/protocol';
  import { counted } from '@roundkeeper/rules';
  import {
    fullMana,
    levelOf,
    maxVitality,
    newSheet,
    pointsIn,
    sheetSchema,
    STAT_NAMES,
    statBudget,
    type Sheet,
  } from '@roundkeeper/rules/games/overlord';
  import { untrack } from 'svelte';
  import type { BuilderProps } from '../../../fight/screens.ts';
  import CharacterPortrait from '../../../table/CharacterPortrait.svelte';
  import PictureUpload from '../../../table/PictureUpload.svelte';
  import Bar from '../../../ui/Bar.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { Edit, ifChanged } from '../../../ui/edit.svelte.ts';
  import EditNotice from '../../../ui/EditNotice.svelte';
  import Field from '../../../ui/Field.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { fieldsAreValid } from '../../../ui/validity.ts';
  import { useOverlord } from '../table.ts';
  import ClassFields from './ClassFields.svelte';
  import CustomMoves from './CustomMoves.svelte';
  import Figures from './Figures.svelte';
  import GearFields from './GearFields.svelte';
  import IdentityFields from './IdentityFields.svelte';
  import Outlook from './Outlook.svelte';
  import StatFields from './StatFields.svelte';

  let { draft, sheet: original, character, foe, note, onsave, onclose }: BuilderProps = $props();

  const TABS = [
    { id: 'classes', label: 'Classes' },
    { id: 'stats', label: 'Stats' },
    { id: 'gear', label: 'Gear' },
    { id: 'story', label: 'Story' },
  ] as const;

  const tabs = $derived(
    TABS.map((one) => (foe && one.id === 'gear' ? { ...one, label: 'Gear, moves' } : one)),
  );

  const table = useOverlord();
  const edit = new Edit(
    table,
    untrack(() => draft),
    () => (original ? sheetSchema.parse(original) : newSheet()),
  );
  const sheet = $derived(edit.value);
  let tab = $state<(typeof TABS)[number]['id']>('classes');
  let hasTriedToSave = $state(false);

  const level = $derived(levelOf(sheet));
  const budget = $derived(statBudget(level));
  const left = $derived(budget - pointsIn(sheet.stats));
  const fighter = $derived(table.view.characters[character ?? '']);
  const levelsLeft = $derived((fighter?.level ?? 0) + (fighter?.awarded ?? 0) - level);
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

  async function save({ currentTarget }: { currentTarget: Element }) {
    hasTriedToSave = true;
    if (!fieldsAreValid(currentTarget.closest('dialog')) || checked.error) return;
    // Even an edit that changes nothing would cost the sheet its approval.
    if (await edit.save(character ? ifChanged(onsave) : onsave)) onclose();
  }
</script>

<Dialog title={original ? `Edit ${original.name}` : 'Build a character'} wide {onclose}>
  <EditNotice {edit} names={STAT_NAMES} />
  {#if note}<p class="notice info">{note}</p>{/if}
  <div class="row head">
    <CharacterPortrait of={{ name: sheet.name, portrait: sheet.portrait, sheet }} size={68} />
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
      <Tabs label="Parts of the sheet" {tabs} bind:value={tab}>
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
          <StatFields bind:sheet={edit.value} />
          {#if table.mayRule}
            <Toggle
              label="Minion"
              help="It has the short Vitality: 10 + HP ÷ 5."
              checked={sheet.minion ?? false}
              onchange={(to) => (sheet.minion = to || undefined)}
            />
          {/if}
        {:else if tab === 'gear'}
          <GearFields bind:sheet={edit.value} />
          <CustomMoves bind:sheet={edit.value} {draft} {foe} />
        {:else}
          <IdentityFields bind:sheet={edit.value} />
        {/if}
      </Tabs>
    </div>
    <div class="stack outlook"><Outlook {sheet} /></div>
  </div>

  {#snippet footer()}
    {#if problem}<div class="problem"><Problem text={problem} /></div>{/if}
    {#if fighter?.awarded}
      <p class={['award notice', levelsLeft < 0 ? 'warn' : 'good']} role="status">
        {#if levelsLeft > 0}
          {counted(levelsLeft, 'level')} to put into classes.
        {:else if levelsLeft < 0}
          That is {counted(-levelsLeft, 'level')} more than the award.
        {:else}
          The levels are spent{left > 0 ? '. Now for the stats' : ''}.
        {/if}
      </p>
    {/if}
    <span class="grow">
      <Bar
        label="Stat points"
        value={budget - left}
        max={budget}
        tone={left < 0 ? 'warn' : 'accent'}
        text={left < 0 ? `${-left} over` : `${left} left`}
      />
    </span>
    <button type="button" class="btn primary" disabled={edit.saving} onclick={save}>Save</button>
  {/snippet}
</Dialog>

<style>
  .head {
    --gap: var(--space-3);

    align-items: end;
  }

  .award {
    padding-block: var(--space-1);
  }

  .award,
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

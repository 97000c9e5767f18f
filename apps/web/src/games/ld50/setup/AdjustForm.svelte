<script lang="ts">
  import {
    ctdOf,
    HIGHEST_NUMBER,
    leadOf,
    MOST_DOOM,
    type CommandOf,
    type Story,
  } from '@roundkeeper/rules/ld50';
  import { untrack } from 'svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import TrainingFields from './TrainingFields.svelte';

  let { story, ondone }: { story: Story; ondone: () => void } = $props();

  const table = useLd50();
  const hero = leadOf(table.view);
  const { xp, doom, inspired, training } = untrack(() => story);
  const before = { ctd: hero ? ctdOf(table.view, hero) : 0, xp, doom, inspired, training };
  let draft = $state(structuredClone(before));

  /** Only what was touched is sent, so that play which went on meanwhile is not overwritten. */
  function changed<Key extends keyof typeof before>(key: Key) {
    return JSON.stringify(draft[key]) === JSON.stringify(before[key]) ? undefined : draft[key];
  }

  function command(): CommandOf<'party.adjust'> {
    const ctd = changed('ctd');
    return {
      type: 'party.adjust',
      ctd: hero && ctd !== undefined ? { character: hero.id, value: ctd } : undefined,
      xp: changed('xp'),
      doom: changed('doom'),
      inspired: changed('inspired'),
      training: $state.snapshot(changed('training')),
    };
  }
</script>

<Form action="Set the values" {command} {ondone}>
  {#if hero}
    <Stepper
      label={table.view.rules.separateCtd ? `CTD of ${hero.name}` : 'CTD'}
      max={HIGHEST_NUMBER}
      bind:value={draft.ctd}
    />
  {/if}
  <Stepper label="XP" bind:value={draft.xp} />
  <Stepper label="DOOM" max={MOST_DOOM} bind:value={draft.doom} />
  <Toggle label="INSPIRATION" bind:checked={draft.inspired} />
  <TrainingFields bind:training={draft.training} />
</Form>

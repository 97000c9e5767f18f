<script lang="ts">
  import { isSame } from '@roundkeeper/rules';
  import {
    ctdOf,
    HIGHEST_NUMBER,
    leadOf,
    MOST_DOOM,
    type Story,
  } from '@roundkeeper/rules/games/ld50';
  import { Edit, ifChanged } from '../../../ui/edit.svelte.ts';
  import EditNotice from '../../../ui/EditNotice.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import TrainingFields from './TrainingFields.svelte';

  let { story, ondone }: { story: Story; ondone: () => void } = $props();

  const table = useLd50();
  /** A hero's own CTD stays the one in the form, though the scene may pass to another. */
  const own = table.view.rules.separateCtd ? leadOf(table.view)?.id : undefined;
  const hero = $derived(own ? table.view.characters[own] : leadOf(table.view));

  const live = $derived.by(() => {
    const { xp, doom, inspired, training } = story;
    return { ctd: hero ? ctdOf(table.view, hero) : 0, xp, doom, inspired, training };
  });
  const edit = new Edit(table, `values.${own ?? 'party'}`, () => live);

  /** Only what differs is named, so that a vote asks about that alone. */
  function send(values: typeof live, base: typeof live) {
    const changed = <Key extends keyof typeof live>(key: Key) =>
      isSame(values[key], base[key]) ? undefined : values[key];

    const ctd = changed('ctd');
    return table.send({
      type: 'party.adjust',
      ctd: hero && ctd !== undefined ? { character: hero.id, value: ctd } : undefined,
      xp: changed('xp'),
      doom: changed('doom'),
      inspired: changed('inspired'),
      training: changed('training'),
      base,
    });
  }
</script>

<Form action="Set the values" send={() => edit.save(ifChanged(send))} {ondone}>
  <EditNotice {edit} names={{ ctd: 'CTD', xp: 'XP', doom: 'DOOM', inspired: 'INSPIRATION' }} />
  {#if hero}
    <Stepper
      label={own ? `CTD of ${hero.name}` : 'CTD'}
      max={HIGHEST_NUMBER}
      bind:value={edit.value.ctd}
    />
  {/if}
  <Stepper label="XP" bind:value={edit.value.xp} />
  <Stepper label="DOOM" max={MOST_DOOM} bind:value={edit.value.doom} />
  <Toggle label="INSPIRATION" bind:checked={edit.value.inspired} />
  <TrainingFields bind:training={edit.value.training} />
</Form>

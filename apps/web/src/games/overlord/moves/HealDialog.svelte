<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { MANA_PER_VITALITY, manaOf, mostHealing } from '@roundkeeper/rules/overlord';
  import Stepper from '../../../ui/Stepper.svelte';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { mineUp, useOverlord } from '../table.ts';

  const { by, on } = dialogs.opened ?? {};

  const table = useOverlord();
  let healerId = $state<Id>();
  let patientId = $state<Id>();
  let wanted = $state(Infinity);

  const healers = $derived(mineUp(table));
  const healer = $derived(table.view.characters[by ?? healerId ?? ''] ?? healers[0]);
  const patients = $derived(
    Object.values(table.view.characters).filter(
      (each) =>
        healer && (!each.hidden || each === healer) && mostHealing(table.view, healer, each) > 0,
    ),
  );
  const patient = $derived(patients.find(({ id }) => id === (patientId ?? on)) ?? patients[0]);
  const most = $derived(healer && patient ? mostHealing(table.view, healer, patient) : 0);
  const points = $derived(Math.min(wanted, most));
</script>

<CommandDialog
  title="Heal"
  rule="Each point of Vitality costs {MANA_PER_VITALITY} mana, and there is no roll. One point wakes somebody who is knocked out."
  action="Heal"
  note={healer && `${points * MANA_PER_VITALITY} of ${manaOf(healer)} mana`}
  command={healer &&
    patient && { type: 'vitality.heal', by: healer.id, target: patient.id, points }}
>
  {#if !by}
    <Choose
      label="Healer"
      options={healers}
      bind:value={() => healer?.id, (id) => (healerId = id)}
    />
  {/if}
  {#if patient}
    <Choose
      always
      label="Whom"
      options={patients}
      bind:value={() => patient.id, (id) => (patientId = id)}
    />
    <Stepper label="Vitality" min={1} max={most} value={points} onchange={(to) => (wanted = to)} />
  {:else}
    <p class="notice">Nobody needs healing, or there is not the mana for it.</p>
  {/if}
</CommandDialog>

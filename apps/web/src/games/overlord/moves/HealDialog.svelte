<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { MANA_PER_VITALITY, manaOf, mostHealing } from '@roundkeeper/rules/games/overlord';
  import Stepper from '../../../ui/Stepper.svelte';
  import Choose from '../Choose.svelte';
  import CommandDialog from '../CommandDialog.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { mineUp, useOverlord } from '../table.ts';

  const { by, on } = dialogs.opened ?? {};

  const table = useOverlord();
  let healerId = $state<Id>();
  let patientId = $state<Id>();
  let wanted = $state<number>();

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
  const isUnknown = $derived(patient !== undefined && patient.health === undefined);
  const points = $derived(wanted ?? (isUnknown ? 1 : most));
  const note = $derived.by(() => {
    if (!healer || !patient) return undefined;
    // Somebody else may have healed them since the number was typed.
    if (points > most) return `At most ${most} now`;
    return `${points * MANA_PER_VITALITY} of ${manaOf(healer)} mana`;
  });
</script>

<CommandDialog
  title="Heal"
  rule="Each point of Vitality costs {MANA_PER_VITALITY} mana, and there is no roll. One point wakes somebody who is knocked out."
  action="Heal"
  {note}
  command={healer && patient && points <= most
    ? { type: 'vitality.heal', by: healer.id, target: patient.id, points }
    : undefined}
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
    {#if isUnknown}
      <p class="notice warn">
        You cannot tell how much {patient.name} lacks. Any points beyond that cost mana all the same.
      </p>
    {:else}
      <small class="muted">{patient.name} has {patient.health} of {patient.maxHealth}.</small>
    {/if}
  {:else}
    <p class="notice">Nobody needs healing, or there is not the mana for it.</p>
  {/if}
</CommandDialog>

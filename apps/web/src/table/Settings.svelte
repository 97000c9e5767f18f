<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import Discord from '../alerts/Discord.svelte';
  import NotificationSetting from '../alerts/NotificationSetting.svelte';
  import { go } from '../app/address.svelte.ts';
  import { knownSeats } from '../app/known-seats.ts';
  import {
    chanceWhenPlaying,
    chanceWhenWatching,
    effects,
    ownDice,
    sound,
  } from '../app/preferences.ts';
  import { forgetForGood } from '../app/recovery.ts';
  import ThemeSwitch from '../app/ThemeSwitch.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import DraftField from '../ui/DraftField.svelte';
  import Field from '../ui/Field.svelte';
  import { attempt, toast } from '../ui/toast.svelte.ts';
  import Toggle from '../ui/Toggle.svelte';
  import { useTable } from './context.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  let deleting = $state(false);
  const chance = $derived(table.me ? chanceWhenPlaying : chanceWhenWatching);

  async function deleteSession() {
    await table.api.delete();
    await Promise.all(knownSeats(table.api.id).map(forgetForGood));
    go('/');
    toast('The session is deleted.');
  }
</script>

<Dialog title="Settings" {onclose}>
  <ThemeSwitch />
  <Toggle label="Sounds for dice, hits and falls" bind:checked={effects.value} />
  {#if 'fight' in table.view}
    <Toggle
      label="Show the chance to win"
      help="This device plays the fight out after each move. Not against veiled or banded foes."
      bind:checked={chance.value}
    />
  {/if}
  {#if table.me}
    <Toggle label="Chime when it is my turn" bind:checked={sound.value} />
    <NotificationSetting />
    {#if table.settings.physicalDice}
      <Toggle
        label="I throw my own dice"
        help="Each roll asks you for its faces."
        bind:checked={ownDice.value}
      />
    {/if}
    <Field label="Your name">
      <DraftField
        label="Your name"
        maxlength={LIMITS.name}
        value={table.me.name}
        oncommit={(name) => table.send({ type: 'seat.rename', name })}
      />
    </Field>
    <Discord />
  {/if}

  {#if table.holdsKeys}
    <hr />
    <Field label="Name of the table">
      <DraftField
        label="Name of the table"
        maxlength={LIMITS.name}
        value={table.settings.name}
        oncommit={(name) => table.send({ type: 'table.arrange', name })}
      />
    </Field>
    <button type="button" class="btn danger" onclick={() => (deleting = true)}>
      Delete this session
    </button>
  {/if}
</Dialog>

{#if deleting}
  <Confirm
    title="Delete {table.settings.name}?"
    action="Delete for everybody"
    onconfirm={() => attempt(deleteSession)}
    onclose={() => (deleting = false)}
  >
    Its characters, feed, pictures and seats are erased from the server for good. Export it first if
    you want to keep a copy.
  </Confirm>
{/if}

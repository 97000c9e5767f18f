<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { LIMITS } from '@roundkeeper/protocol';
  import type { CommandOf, Seen } from '@roundkeeper/rules/encounter';
  import Carried from '../../campaign/Carried.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import DraftField from '../../ui/DraftField.svelte';
  import Field from '../../ui/Field.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { attempt } from '../../ui/toast.svelte.ts';
  import Toggle from '../../ui/Toggle.svelte';
  import { useArena } from '../context.svelte.ts';
  import Face from '../stage/Face.svelte';
  import Health from '../stage/Health.svelte';
  import Marks from '../stage/Marks.svelte';
  import { saveCharacter } from './character-file.ts';

  let { combatant, onclose }: { combatant: Seen; onclose: () => void } = $props();

  const arena = useArena();
  const { id, name, sheet, side } = $derived(combatant);
  const isOwn = $derived(arena.controls(combatant));

  let isLeaving = $state(false);

  const set = (to: CommandOf<'combatants.set'>['to']) =>
    arena.send({ type: 'combatants.set', characters: [id], to });

  async function remove() {
    if (await arena.send({ type: 'combatants.remove', characters: [id] })) onclose();
  }
</script>

{#snippet footer()}
  {#if sheet}
    <button type="button" class="btn" onclick={() => attempt(() => saveCharacter(arena, sheet))}>
      <Download /> Save to a file
    </button>
  {/if}
  {#if isOwn && sheet}
    <button
      type="button"
      class="btn primary"
      onclick={() => (arena.dialog = { name: 'builder', id })}
    >
      <Pencil /> Edit
    </button>
  {/if}
{/snippet}

<Dialog title={name} wide {onclose} footer={sheet && footer}>
  <div class="row nowrap" style:--gap="var(--space-4)">
    <Face {combatant} size={80} />
    <div class="stack grow" style:--gap="var(--space-2)">
      {#if sheet}<p class="muted">{arena.screens.describe(sheet)}</p>{/if}
      <Health {combatant} />
      <div class="row"><Marks {combatant} /></div>
    </div>
  </div>

  <Lazy load={() => arena.screens.loadSheet()}>
    {#snippet children(Sheet)}<Sheet {id} />{/snippet}
  </Lazy>
  <Carried {id} />

  {#if isOwn}
    <div
      class="grid"
      style:--column="20rem"
      style:--gap="var(--space-3) var(--space-6)"
      style:align-items="center"
    >
      <Field label="Side" help="Those who give the same name fight together.">
        <DraftField
          label="Side"
          value={side}
          maxlength={LIMITS.name}
          oncommit={(to) => set({ side: to })}
        />
      </Field>
      <Toggle
        label="Plays itself"
        help="It picks its own moves, three seconds apart."
        checked={combatant.automatic ?? false}
        onchange={(automatic) => set({ automatic })}
      />
      <Toggle
        label="Sits out"
        help="It takes no turns, and cannot be attacked."
        checked={combatant.benched ?? false}
        onchange={(benched) => set({ benched })}
      />
      <button type="button" class="btn danger" onclick={() => (isLeaving = true)}>
        Remove from the table
      </button>
    </div>
  {/if}
</Dialog>

{#if isLeaving}
  <Confirm
    title="Remove {name}?"
    action="Remove"
    onconfirm={remove}
    onclose={() => (isLeaving = false)}
  >
    The sheet leaves the table too. Save it to a file first to keep it. Any loot goes to the stash.
  </Confirm>
{/if}

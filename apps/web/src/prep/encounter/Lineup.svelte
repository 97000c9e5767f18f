<!-- @component Who would fight whom. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { listed } from '@roundkeeper/rules/encounter';
  import { byName } from '@roundkeeper/rules/prep';
  import CharacterPortrait from '../../table/CharacterPortrait.svelte';
  import { collectUnsaved } from '../../ui/dialog-context.ts';
  import EditNotice from '../../ui/EditNotice.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Group from './Group.svelte';
  import SaveEncounter from './SaveEncounter.svelte';

  const MOST_FACES = 6;

  const workshop = useWorkshop();
  const { arena, draft } = workshop;

  // The line-up outlives the dialog, which so has nothing to ask as it closes.
  collectUnsaved();

  const namesOf = (entrants: typeof draft.party) => listed(entrants.map(({ sheet }) => sheet.name));
</script>

<section class="stack" aria-label="Line-up" bind:this={draft.fields}>
  <h3>{draft.party.length} against {draft.others.length + draft.size}</h3>

  {#if draft.party.length === 0}
    <small class="muted">Nobody has picked a character yet.</small>
    <button type="button" class="btn" onclick={() => (draft.wantsStandIns = true)}>
      <Users /> Use a ready-made party
    </button>
  {:else}
    <div class="faces row">
      {#each draft.party.slice(0, MOST_FACES) as { sheet }, place (place)}
        <CharacterPortrait of={{ name: sheet.name, sheet }} size={36} />
      {/each}
    </div>
    <small class="muted">
      {namesOf(draft.party)}{draft.standIns.length > 0 ? ' stand in until players arrive.' : '.'}
    </small>
  {/if}

  <hr />
  <EditNotice edit={draft.edit} names={{ foes: '', sheet: '' }} />
  {#if draft.others.length > 0}
    <small class="muted">Already at the table: {namesOf(draft.others)}.</small>
  {/if}
  {#if draft.foes.length === 0}
    <p class="notice">Pick some foes, or generate them.</p>
  {:else}
    <ul class="stack" aria-label="Foes in the encounter">
      {#each byName(draft.foes) as [key, group], place (key)}<Group {group} {place} {key} />{/each}
    </ul>
    {#if arena.table.viewer.gm}
      <Toggle
        label="They play themselves"
        checked={draft.automatic}
        onchange={(isOn) => draft.automate(isOn)}
      />
    {:else if draft.foes.some(({ hidden, veiled }) => hidden || veiled)}
      <p class="notice warn">
        Without a GM nobody is hidden or veiled, so these all come in the open.
      </p>
    {/if}
    <SaveEncounter />
    <button type="button" class="btn ghost" onclick={() => workshop.open()}>
      Start a new line-up
    </button>
  {/if}
</section>

<style>
  .stack {
    --gap: var(--space-2);
  }

  .faces {
    --gap: var(--space-1);
  }
</style>

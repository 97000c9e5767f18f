<!-- @component Who would fight whom. -->
<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { listed } from '@roundkeeper/rules/encounter';
  import Likeness from '../../table/Likeness.svelte';
  import Toggle from '../../ui/Toggle.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Group from './Group.svelte';
  import SaveEncounter from './SaveEncounter.svelte';

  const MOST_FACES = 6;

  const { arena, draft } = useWorkshop();

  const namesOf = (entrants: typeof draft.party) => listed(entrants.map(({ sheet }) => sheet.name));
</script>

<section class="stack" aria-label="Line-up">
  <h3>{draft.party.length} against {draft.others.length + draft.size}</h3>

  {#if draft.party.length === 0}
    <small class="muted">Nobody has picked a character yet.</small>
    <button type="button" class="btn" onclick={() => (draft.wantsStandIns = true)}>
      <Users /> Use a ready-made party
    </button>
  {:else}
    <div class="faces row">
      {#each draft.party.slice(0, MOST_FACES) as { sheet }, place (place)}
        <Likeness of={{ name: sheet.name, sheet }} size={36} />
      {/each}
    </div>
    <small class="muted">
      {namesOf(draft.party)}{draft.standIns.length > 0 ? ' stand in until players arrive.' : '.'}
    </small>
  {/if}

  <hr />
  {#if draft.others.length > 0}
    <small class="muted">Already at the table: {namesOf(draft.others)}.</small>
  {/if}
  {#if draft.foes.length === 0}
    <p class="notice">Pick some foes, or generate them.</p>
  {:else}
    <ul class="stack" aria-label="Foes in the encounter">
      {#each draft.foes as group, place (place)}<Group {group} />{/each}
    </ul>
    {#if arena.table.viewer.gm}
      <Toggle
        label="They play themselves"
        checked={draft.automatic}
        onchange={(isOn) => draft.automate(isOn)}
      />
    {/if}
    <SaveEncounter />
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

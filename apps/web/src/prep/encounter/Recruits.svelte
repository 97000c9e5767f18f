<!-- @component Foes to put in the encounter: the bestiary's, the game's own, or generated ones. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Segmented from '../../ui/Segmented.svelte';
  import Entry from '../Entry.svelte';
  import { useWorkshop } from '../workshop.svelte.ts';
  import Generator from './Generator.svelte';

  const MOST_SHOWN = 40;
  const FEW = 10;
  const SOURCES = [
    { value: 'pick', label: 'Pick' },
    { value: 'generate', label: 'Generate' },
  ];

  const { arena, draft, shelf } = useWorkshop();

  let source = $state('pick');
  let search = $state('');

  const found = $derived(
    shelf.foes.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase())),
  );
</script>

<section class="stack" aria-label="Foes to add">
  <Segmented label="Where foes come from" hideLabel options={SOURCES} bind:value={source} />
  {#if source === 'generate'}
    <Generator />
  {:else}
    {#if shelf.foes.length > FEW || search}
      <input type="search" aria-label="Find a foe" placeholder="Find a foe" bind:value={search} />
    {/if}
    <div class="choices stack">
      {#each found.slice(0, MOST_SHOWN) as sheet (sheet)}
        <button
          type="button"
          class="card row nowrap"
          disabled={draft.room < 1}
          onclick={() => draft.add(sheet)}
        >
          <Entry name={sheet.name} {sheet} detail={arena.screens.describe(sheet)} />
          <Plus size={18} />
        </button>
      {:else}
        <small class="muted">No foe has that name.</small>
      {/each}
      {#if found.length > MOST_SHOWN}
        <small class="muted">Search to find the other {found.length - MOST_SHOWN}.</small>
      {/if}
    </div>
  {/if}
</section>

<style>
  .choices {
    --gap: var(--space-1);

    max-height: 25.5rem;
    overflow-y: auto;

    @container (width <= 52rem) {
      max-height: 14.5rem;
    }
  }

  button {
    flex: none;
    padding: var(--space-2);
    border-radius: var(--radius);
    box-shadow: none;
    outline-offset: -2px;
  }
</style>

<!-- @component Everything that is done before a fight: its foes, its forecast, and the shelf. -->
<script lang="ts">
  import type { Kit } from '@roundkeeper/rules/encounter';
  import { describeFoes } from '@roundkeeper/rules/prep';
  import { untrack } from 'svelte';
  import { useArena } from '../fight/context.svelte.ts';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Loading from '../ui/Loading.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Launch from './encounter/Launch.svelte';
  import Lineup from './encounter/Lineup.svelte';
  import Recruits from './encounter/Recruits.svelte';
  import Forecast from './forecast/Forecast.svelte';
  import { Forecaster } from './forecast/forecaster.svelte.ts';
  import Bestiary from './shelf/Bestiary.svelte';
  import Encounters from './shelf/Encounters.svelte';
  import Transfer from './transfer/Transfer.svelte';
  import { provideWorkshop, Workshop, type Tab } from './workshop.svelte.ts';

  let { kit, open, onclose }: { kit: Kit; open: boolean; onclose: () => void } = $props();

  const TABS: { id: Tab; label: string }[] = [
    { id: 'encounter', label: 'Encounter' },
    { id: 'bestiary', label: 'Bestiary' },
    { id: 'saved', label: 'Saved' },
    { id: 'transfer', label: 'Files' },
  ];

  const workshop = provideWorkshop(
    new Workshop(
      useArena(),
      untrack(() => kit),
      () => open,
    ),
  );
  const forecaster = new Forecaster(workshop.game, () =>
    open ? workshop.draft.question : undefined,
  );
</script>

{#snippet launch()}<Launch
    forecast={forecaster.isRough ? undefined : forecaster.forecast}
    onlaunched={onclose}
  />{/snippet}

{#if open}
  <Dialog
    title="Prepare a fight"
    wide
    {onclose}
    footer={workshop.tab === 'encounter' ? launch : undefined}
  >
    <Tabs label="Preparation" tabs={TABS} bind:value={workshop.tab}>
      {#if workshop.shelf.isLoading}
        <Loading />
      {:else if workshop.tab === 'encounter'}
        <div class="bench">
          <Recruits />
          <Lineup />
          <Forecast {forecaster} />
        </div>
      {:else if workshop.tab === 'bestiary'}
        <Bestiary />
      {:else if workshop.tab === 'saved'}
        <Encounters />
      {:else}
        <Transfer />
      {/if}
    </Tabs>
    {#if workshop.wanted}
      {const { saved } = workshop.wanted}
      <Confirm
        title={saved ? `Open ${saved.item.name}?` : 'Start a new line-up?'}
        action={saved ? 'Discard and open' : 'Discard'}
        onconfirm={() => workshop.discardFor(saved)}
        onclose={() => (workshop.wanted = undefined)}
      >
        It takes the place of a line-up that is not saved: {describeFoes(workshop.draft.foes)}.
      </Confirm>
    {/if}
  </Dialog>
{/if}

<style>
  .bench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
    align-items: start;

    @container (width > 52rem) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>

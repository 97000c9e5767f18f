<!-- @component The dialogs of scenes and people. A form opens over the list that it came from. -->
<script lang="ts">
  import { useArena, type SceneDialog } from '../fight/context.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Tabs from '../ui/Tabs.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import People from './prepare/People.svelte';
  import PersonDialog from './prepare/PersonDialog.svelte';
  import Recruit from './prepare/Recruit.svelte';
  import Scenes from './prepare/Scenes.svelte';
  import { Prepared } from './prepared.svelte.ts';

  let { dialog, onclose }: { dialog: SceneDialog; onclose: () => void } = $props();

  const TABS = [
    { id: 'scenes', label: 'Scenes' },
    { id: 'people', label: 'People' },
    { id: 'adventure', label: 'Adventures' },
  ];

  const arena = useArena();
  const people = Prepared.people(arena.table);
  let tab = $state('scenes');
</script>

{#if dialog.name === 'scenes'}
  <Dialog title="Scenes and people" {onclose}>
    <Tabs label="Preparation" tabs={TABS} bind:value={tab}>
      {#if tab === 'scenes'}
        <Scenes onshown={onclose} />
      {:else if tab === 'adventure'}
        <Lazy load={() => import('./prepare/AdventureFiles.svelte')}>
          {#snippet children(Files)}<Files onloaded={() => (tab = 'scenes')} />{/snippet}
        </Lazy>
      {:else}
        <People
          onspeak={onclose}
          onrecruit={(person) => (arena.dialog = { name: 'recruit', person })}
        />
      {/if}
    </Tabs>
  </Dialog>
{:else if dialog.name === 'person'}
  {#await people.refresh() then}<PersonDialog id={dialog.person} {onclose} />{/await}
{:else}
  {const person = $derived(arena.table.settings.people?.[dialog.person])}
  {#if person}<Recruit {person} {onclose} />{/if}
{/if}

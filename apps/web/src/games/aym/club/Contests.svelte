<!-- @component Besides a brawl of everybody: a duel between two, or a tournament. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { clubActions, FORMAT_NAMES, type Aym, type Format } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Menu from '../../../ui/Menu.svelte';

  const FORMATS: [Format, string][] = [
    ['knockout', 'lose once and you are out'],
    ['round-robin', 'everybody meets everybody'],
  ];

  const table = useTable<Aym>();
  const fighters = $derived(Object.values(table.view.characters).filter(({ hidden }) => !hidden));

  const duels = $derived(
    clubActions(table.view, table.viewer)
      .filter(({ command }) => command.type === 'duel.challenge')
      .map(({ label, command }) => ({ label, onselect: () => table.send(command) })),
  );
  const tournaments = FORMATS.map(([format, help]) => ({
    label: `${FORMAT_NAMES[format]}: ${help}`,
    onselect: () => table.send({ type: 'tournament.open', format }),
  }));

  /** A GM has no fighter to challenge with, and picks both. */
  let pair = $state<{ character: string; opponent: string }>();

  function pickPair() {
    pair = { character: fighters[0]?.id ?? '', opponent: fighters[1]?.id ?? '' };
  }

  async function startDuel() {
    if (pair && (await table.send({ type: 'duel.challenge', ...pair }))) pair = undefined;
  }
</script>

{#snippet options()}
  {#each fighters as { id, name } (id)}<option value={id}>{name}</option>{/each}
{/snippet}

<div class="row">
  {#if table.viewer.gm}
    <button type="button" class="btn small" onclick={pickPair}><Swords /> Duel</button>
  {:else if duels.length > 0}
    <Menu label="Duel" class="btn small" items={duels}><Swords /> Duel</Menu>
  {/if}
  <Menu label="Tournament" class="btn small" items={tournaments}><Trophy /> Tournament</Menu>
  {#if table.view.duel && table.mayRule}
    <button type="button" class="btn small" onclick={() => table.send({ type: 'fight.end' })}>
      Bring everybody back
    </button>
  {/if}
</div>

{#if pair}
  <Dialog title="A duel" onclose={() => (pair = undefined)}>
    <select aria-label="Fighter" bind:value={pair.character}>{@render options()}</select>
    <p>against</p>
    <select aria-label="Opponent" bind:value={pair.opponent}>{@render options()}</select>
    {#snippet footer()}
      <button type="button" class="btn primary" onclick={startDuel}>Start the duel</button>
    {/snippet}
  </Dialog>
{/if}

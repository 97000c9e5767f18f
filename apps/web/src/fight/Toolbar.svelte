<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { underWay } from '@roundkeeper/rules/encounter';
  import { shortcut } from '../ui/shortcuts.svelte.ts';
  import { useArena } from './context.svelte.ts';

  let { showsDashboard, onswitch }: { showsDashboard: boolean; onswitch: () => void } = $props();

  const arena = useArena();
  const { table } = arena;

  const isRunning = $derived(underWay(arena.view));
  const isRuling = $derived(arena.mayRule && (showsDashboard || !isRunning));
  const mayAdd = $derived(isRuling || !isRunning || (arena.mine.length === 0 && !table.viewer.gm));
  const hasTwoSides = $derived(new Set(arena.everybody.map(({ side }) => side)).size > 1);

  const start = () => arena.send({ type: 'fight.start' });
  const addFoes = () => (arena.dialog = { name: 'foes' });
  const prepare = () => (arena.dialog = { name: 'prepare' });

  const whenRuling = () => arena.mayRule;
  shortcut({ key: 'b', label: 'Prepare a fight', run: prepare, when: whenRuling });
  shortcut({ key: 'f', label: 'Add foes', run: addFoes, when: whenRuling });
  shortcut({
    key: 's',
    label: 'Start the fight',
    run: start,
    when: () => arena.mayRule && !isRunning,
  });
  shortcut({
    key: 'v',
    label: 'Switch between stage and dashboard',
    run: () => onswitch(),
    when: whenRuling,
  });
</script>

{#if arena.mayRule || mayAdd}
  <div class="row" role="group" aria-label="The fight">
    {#if isRuling}
      {#if !isRunning}
        <button type="button" class={['btn small', { primary: hasTwoSides }]} onclick={start}>
          <Swords />
          {arena.fight ? 'Fight again' : 'Start the fight'}
        </button>
      {/if}
      <button type="button" class="btn small" onclick={addFoes}><Skull /> Add foes</button>
      <button type="button" class="btn small" onclick={prepare}><NotebookPen /> Prepare</button>
    {/if}
    {#if mayAdd}
      <button type="button" class="btn small" onclick={() => (arena.dialog = { name: 'picker' })}>
        <UserPlus /> Add a character
      </button>
    {/if}
    {#if isRuling && arena.fight}
      <button type="button" class="btn small" onclick={() => arena.send({ type: 'fight.end' })}>
        <Flag />
        {isRunning ? 'End the fight' : 'Clear the field'}
      </button>
    {/if}
    {#if arena.mayRule}
      <button type="button" class="btn ghost small switch" onclick={onswitch}>
        {#if showsDashboard}
          <Swords /> Stage
        {:else}
          <ListChecks /> {table.viewer.gm ? 'Dashboard' : 'Rulings'}
        {/if}
      </button>
    {/if}
  </div>
{/if}

<style>
  .switch {
    margin-inline-start: auto;
  }
</style>

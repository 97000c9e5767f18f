<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Flag from '@lucide/svelte/icons/flag';
  import Gavel from '@lucide/svelte/icons/gavel';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import Skull from '@lucide/svelte/icons/skull';
  import Swords from '@lucide/svelte/icons/swords';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { awaitsApproval, underWay } from '@roundkeeper/rules/encounter';
  import { nextScene } from '../scenes/next-scene.ts';
  import { isSecondTap } from '../table/double-tap.ts';
  import Menu from '../ui/Menu.svelte';
  import { shortcut } from '../ui/shortcuts.svelte.ts';
  import { useArena } from './context.svelte.ts';

  let { showsDashboard, onswitch }: { showsDashboard: boolean; onswitch: () => void } = $props();

  const arena = useArena();
  const { table } = arena;

  const isRunning = $derived(underWay(arena.view));
  const isRuling = $derived(arena.mayRule && (showsDashboard || !isRunning));
  const mayAdd = $derived(isRuling || !isRunning || (arena.mine.length === 0 && !table.viewer.gm));
  const isRematch = $derived(arena.screens.offersRematch?.(arena.view) ?? false);
  const needsFoes = $derived(
    !isRunning && !isRematch && arena.everybody.every(({ foe, down }) => !foe || down),
  );
  const { scene, scenesShown } = $derived(arena.view);
  const { scenes, people } = $derived(table.settings);
  const next = $derived(isRunning ? undefined : nextScene(scenes, scenesShown));
  const hasFoesInStore = $derived(
    !scene?.fought && scenes?.some(({ id, encounter }) => id === scene?.id && encounter),
  );
  const hasOpponents = $derived(new Set(arena.everybody.map(({ side }) => side)).size > 1);
  const mayStart = $derived(
    arena.fight ? !isRunning && !isRematch && arena.hasTwoSides : hasOpponents || hasFoesInStore,
  );
  /** A group that only fights is not offered scenes in the middle of it. */
  const offersScenes = $derived(!arena.fight || Boolean(scene ?? scenes ?? people));

  const isReady = $derived(
    (arena.hasTwoSides || hasFoesInStore) &&
      !arena.everybody.some((each) => awaitsApproval(arena.view, each, each.approver)),
  );

  const other = $derived.by(() => {
    if (showsDashboard) return 'Stage';
    return table.viewer.gm ? 'Dashboard' : 'Rulings';
  });

  const start = () => table.send({ type: hasFoesInStore ? 'stage.fight' : 'fight.start' });
  const openScenes = () => (arena.dialog = { name: 'scenes' });
  function showNext() {
    // By then the button names the scene after, so the table's own guard would let it through.
    if (next && !isSecondTap('next scene')) void table.send({ type: 'scene.show', scene: next.id });
  }

  /** The last blow may have scrolled the way on out of sight. */
  const isWon = $derived(scene !== undefined && arena.fight !== null && !isRunning);
  const reveal = (row: HTMLElement) => row.scrollIntoView({ block: 'nearest' });

  const addFoes = () => (arena.dialog = { name: 'foes' });
  const prepare = () => (arena.dialog = { name: 'prepare' });
  const addCharacter = () => (arena.dialog = { name: 'picker' });

  const isOneRow = $derived(isRuling && arena.isCramped);
  const tuckedAway = $derived([
    offersScenes && { label: 'Scenes', icon: Clapperboard, onselect: openScenes },
    { label: 'Prepare', icon: NotebookPen, onselect: prepare },
    { label: 'Add a character', icon: UserPlus, onselect: addCharacter },
  ]);

  const whenRuling = () => arena.mayRule;
  shortcut({ key: 'b', label: 'Prepare a fight', run: prepare, when: whenRuling });
  shortcut({ key: 'g', label: 'Scenes and people', run: openScenes, when: whenRuling });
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
  <div
    class={['row', { lone: !isRuling && !mayAdd, brief: arena.mayRule && !showsDashboard }]}
    role="group"
    aria-label="The fight"
    {@attach isWon && isRuling && reveal}
  >
    {#if isRuling}
      {#if next}
        <button
          type="button"
          class={['btn small next', { primary: !isReady && !arena.fight }]}
          onclick={showNext}
        >
          <SkipForward /> <span class="truncate">Next: {next.title}</span>
        </button>
      {/if}
      {#if offersScenes && !isOneRow}
        <button type="button" class="btn small" onclick={openScenes}>
          <Clapperboard /> Scenes
        </button>
      {/if}
      {#if mayStart && !arena.screens.offersStart?.(arena.view)}
        <button type="button" class={['btn small', { primary: isReady }]} onclick={start}>
          <Swords />
          {arena.fight && !hasFoesInStore ? 'Fight again' : 'Start the fight'}
        </button>
      {/if}
      <button
        type="button"
        class={['btn small', { primary: needsFoes && !isReady && !scene && !next, rare: scene }]}
        onclick={addFoes}
      >
        <Skull /> Add foes
      </button>
      {#if !isOneRow}
        <button type="button" class="btn small rare" onclick={prepare}>
          <NotebookPen /> Prepare
        </button>
      {/if}
    {/if}
    {#if mayAdd && !isOneRow}
      <button type="button" class="btn small rare" onclick={addCharacter}>
        <UserPlus /> Add a character
      </button>
    {/if}
    {#if isRuling && arena.fight}
      <button
        type="button"
        class={['btn small', isWon ? 'primary' : 'rare']}
        onclick={() => arena.send({ type: 'fight.end' })}
      >
        <Flag />
        {isRunning ? 'End the fight' : scene ? 'Back to the scene' : 'Clear the field'}
      </button>
    {/if}
    {#if isOneRow}<Menu label="More for the fight" items={tuckedAway} />{/if}
    {#if arena.mayRule}
      <button
        type="button"
        class="btn ghost small switch"
        aria-label={other}
        title={other}
        onclick={onswitch}
      >
        {#if showsDashboard}<Swords />{:else}<Gavel />{/if}
        <span>{other}</span>
      </button>
    {/if}
  </div>
{/if}

<style>
  div {
    scroll-margin-top: var(--space-3);
  }

  .next {
    max-width: min(16rem, 100%);
  }

  .switch {
    margin-inline-start: auto;
  }

  /* With nothing beside it, the switch takes a corner of the stage and not a row of its own. */
  .lone {
    z-index: 1;
    height: 0;
    margin-bottom: calc(var(--space-3) * -1);

    .switch {
      margin-top: var(--space-1);
    }

    + :global(*) {
      --corner: 8rem;
    }
  }

  @container (width < 30rem) {
    /* The dashboard still has these. */
    .brief .rare,
    button:not(.brief > .switch) :global(svg),
    .brief .switch span {
      display: none;
    }

    .lone + :global(*) {
      --corner: 2.75rem;
    }
  }
</style>

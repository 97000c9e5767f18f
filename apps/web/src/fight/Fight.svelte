<!-- @component All that a seat does in a game that fights in turns, GM or player. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Lazy from '../ui/Lazy.svelte';
  import { Arena, provideArena } from './context.svelte.ts';
  import Dialogs from './Dialogs.svelte';
  import Dock from './moves/Dock.svelte';
  import type { FightScreens } from './screens.ts';
  import Approvals from './sheets/Approvals.svelte';
  import Picker from './sheets/Picker.svelte';
  import Staged from './stage/Staged.svelte';
  import Toolbar from './Toolbar.svelte';

  let { screens }: { screens: FightScreens } = $props();

  const arena = provideArena(
    new Arena(
      untrack(() => screens),
      true,
    ),
  );
  const { table } = arena;

  // The choice between stage and dashboard is made afresh as a scene gives way to a fight, and back.
  let chosen = $derived.by((): boolean | undefined => void arena.showsScene);
  let onlyWatching = $state(false);

  const showsDashboard = $derived(
    arena.mayRule && (chosen ?? (table.viewer.gm && !arena.isCramped && !arena.showsScene)),
  );
  /** A player's holds only "Add a character", which should not come before the scene. */
  const isToolbarBelow = $derived(arena.showsScene && !arena.mayRule);
  const firstScene = $derived(
    table.viewer.gm && arena.mayRule && !arena.view.scenesShown && !arena.fight
      ? table.settings.scenes?.[0]
      : undefined,
  );
  const playsNobody = $derived(!arena.everybody.some((each) => !each.foe && arena.controls(each)));
  const isChoosing = $derived(playsNobody && !table.viewer.gm && !table.readOnly && !onlyWatching);
</script>

{#snippet dashboard()}
  <Lazy load={() => import('./dashboard/Dashboard.svelte')}>
    {#snippet children(Dashboard)}<Dashboard />{/snippet}
  </Lazy>
{/snippet}

{#snippet toolbar()}
  {#if !table.readOnly}
    <Toolbar {showsDashboard} onswitch={() => (chosen = !showsDashboard)} />
  {/if}
{/snippet}

{#if isChoosing}
  <h2>Choose your character</h2>
  <Picker />
  <button type="button" class="btn ghost" onclick={() => (onlyWatching = true)}>
    Just look on for now
  </button>
{:else}
  <Approvals />
  {#if !isToolbarBelow}{@render toolbar()}{/if}
  {#if firstScene}
    {const title = $derived(firstScene.title)}
    <Lazy quiet load={() => import('../scenes/FirstScene.svelte')}>
      {#snippet children(FirstScene)}<FirstScene {title} />{/snippet}
    </Lazy>
  {/if}
  <div class={{ scene: arena.showsScene && !showsDashboard }}>
    <Staged instead={showsDashboard ? dashboard : undefined} />
    {#if arena.mayRule && arena.view.scene && table.settings.scenes}
      <Lazy quiet load={() => import('../scenes/SceneNotes.svelte')}>
        {#snippet children(SceneNotes)}<SceneNotes />{/snippet}
      </Lazy>
    {/if}
  </div>
  {#if screens.Extras}<screens.Extras />{/if}
  {#if isToolbarBelow}{@render toolbar()}{/if}
  {#if !table.readOnly}<Dock foldable={showsDashboard} />{/if}
{/if}

<Dialogs />

<style>
  div {
    display: contents;
  }

  /* Where there is room, the GM reads the scene and its notes side by side. */
  @container (width > 52rem) {
    .scene:has(> :global(.secret)) {
      display: grid;
      flex: 1 0 auto;
      grid-template-columns: minmax(0, 1fr) 20rem;
      gap: var(--space-3);
    }
  }
</style>

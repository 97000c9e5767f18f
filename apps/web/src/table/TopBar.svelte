<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import Logo from '../app/Logo.svelte';
  import Presence from '../seats/Presence.svelte';
  import { roleOf } from '../seats/roles.ts';
  import { shortcut } from '../ui/shortcuts.svelte.ts';
  import { useTable } from './context.ts';
  import TableMenu from './TableMenu.svelte';

  const table = useTable();
  const { name, trial } = $derived(table.settings);
  const { canUndo, canRedo } = $derived(table.session);
  const alone = $derived(Object.keys(table.seats).length === 1);

  const standing = $derived.by(() => {
    if (!table.me) return 'Watching';
    if (trial) return `Practice: kept ${LIMITS.trialHours} hours`;
    if (alone && !table.settings.hasGm) return 'Saved as you play';
    const role = roleOf(table.me);
    return role === table.me.name ? role : `${table.me.name} · ${role}`;
  });

  const undo = () => table.send({ type: 'rewind.undo' });
  const redo = () => table.send({ type: 'rewind.redo' });

  shortcut({ key: 'z', label: 'Undo', run: undo, when: () => table.mayRule });
  shortcut({ key: 'Z', label: 'Redo', run: redo, when: () => table.mayRule });
</script>

<header class="row nowrap">
  <a class="btn ghost icon" href="/" aria-label="Roundkeeper home"><Logo /></a>
  <div class="grow">
    <h1 class="truncate">{name}</h1>
    <p class="muted truncate">{standing}</p>
  </div>
  <Presence />
  {#if table.holdsKeys}
    <button type="button" class="btn small wide-only" onclick={() => (table.panel = 'invite')}>
      <UserPlus />Invite
    </button>
  {/if}
  {#if table.mayRule}
    <button
      type="button"
      class="btn ghost icon"
      aria-label="Undo"
      title="Undo"
      disabled={!canUndo}
      onclick={undo}
    >
      <Undo2 />
    </button>
    <button
      type="button"
      class={['btn ghost icon', { 'wide-only': !canRedo }]}
      aria-label="Redo"
      title="Redo"
      disabled={!canRedo}
      onclick={redo}
    >
      <Redo2 />
    </button>
  {/if}
  {#if table.me && !alone}
    <button
      type="button"
      class="btn ghost icon"
      aria-label="Pause the scene"
      title="Pause the scene. Nobody is told who asked."
      onclick={() => table.send({ type: 'table.pauseScene' })}
    >
      <Hand />
    </button>
  {/if}
  <TableMenu />
</header>

<style>
  header {
    --gap: var(--space-1);

    grid-area: bar;
    padding: 0.35rem var(--space-2);
    border-bottom: 1px solid var(--line);
    background: color-mix(in srgb, var(--surface) 70%, transparent);
  }

  a > :global(svg) {
    width: 1.9rem;
    height: 1.9rem;
  }

  h1 {
    font-size: 1.05rem;
    text-wrap: nowrap;
  }

  p {
    font-size: var(--text-xs);
  }

  @media (width < 40rem) {
    header {
      --gap: 0;
      --tap: 2.4rem;

      padding-inline: var(--space-1);
    }

    .wide-only {
      display: none;
    }
  }
</style>

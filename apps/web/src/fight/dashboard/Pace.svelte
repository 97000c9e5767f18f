<!-- @component What keeps a fight moving: foes that play themselves, and the turn timer. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import Timer from '@lucide/svelte/icons/timer';
  import Menu from '../../ui/Menu.svelte';
  import { shortcut } from '../../ui/shortcuts.svelte.ts';
  import { useArena } from '../context.svelte.ts';

  const TIMERS = [null, 15, 30, 60, 120, 300];

  const arena = useArena();
  const { foes, areFoesAutomatic: areAutomatic } = $derived(arena);
  const limit = $derived(arena.view.turnSeconds);

  const timers = TIMERS.map((seconds) => ({
    label: seconds === null ? 'No timer' : `${seconds} seconds a turn`,
    onselect: () => void arena.send({ type: 'turn.limit', seconds }),
  }));

  function toggleAutomatic() {
    const characters = foes.map(({ id }) => id);
    return arena.send({ type: 'combatants.set', characters, to: { automatic: !areAutomatic } });
  }

  shortcut({
    key: 'o',
    label: 'Let the foes play themselves, or stop them',
    run: toggleAutomatic,
    when: () => foes.length > 0,
  });
</script>

<div class="row nowrap" style:--gap="var(--space-1)">
  {#if foes.length > 0}
    <button
      type="button"
      class="btn small"
      title="The foes play themselves"
      aria-pressed={areAutomatic}
      onclick={toggleAutomatic}
    >
      <Bot /> <span class="long">Automatic foes</span> <span class="short">Auto</span>
    </button>
  {/if}
  <Menu label="Turn timer" class="btn small" items={timers}>
    <Timer />
    <span class="long">Turn timer{limit === null ? '' : `: ${limit} s`}</span>
    <span class="short">{limit === null ? 'Timer' : `${limit} s`}</span>
  </Menu>
</div>

<style>
  .short {
    display: none;
  }

  @container scene (width < 30rem) {
    .long,
    div :global(svg) {
      display: none;
    }

    .short {
      display: inline;
    }
  }
</style>

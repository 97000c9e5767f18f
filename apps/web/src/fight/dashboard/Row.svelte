<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { Seen } from '@roundkeeper/rules/encounter';
  import DraftNumber from '../../ui/DraftNumber.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { useArena } from '../context.svelte.ts';
  import Face from '../stage/Face.svelte';
  import Health from '../stage/Health.svelte';
  import Impact from '../stage/Impact.svelte';
  import Marks from '../stage/Marks.svelte';
  import Name from '../stage/Name.svelte';
  import { rowMenu } from './menus.ts';

  interface Props {
    combatant: Seen;
    ticked: Set<Id>;
    /** On the players' side. */
    isNear: boolean;
  }

  let { combatant, ticked, isNear }: Props = $props();

  const arena = useArena();
  const { screens, table } = arena;
  const { id, name, side, health, maxHealth, initiative } = $derived(combatant);
  const pools = $derived(screens.pools?.(combatant) ?? []);
</script>

<li
  aria-label={name}
  aria-current={arena.fight?.active === id}
  class={{ hidden: combatant.hidden, target: arena.aim.canTarget(id) }}
  style:--side="var(--{isNear ? 'info' : 'bad'})"
>
  <div class="line">
    <label>
      <input
        type="checkbox"
        aria-label="Select {name}"
        bind:checked={() => ticked.has(id), (isOn) => (isOn ? ticked.add(id) : ticked.delete(id))}
      />
      <Face {combatant} size={24} />
    </label>
    <div class="who"><Name {combatant} /><Marks {combatant} /></div>
    <small class="wide muted truncate">
      {side}{initiative === undefined ? '' : ` · initiative ${initiative}`}
    </small>

    <div class="pool">
      <span class="meter"><Health {combatant} bare /></span>
      {#if health !== undefined}
        <DraftNumber
          label="{screens.health} of {name}"
          value={health}
          max={maxHealth}
          oncommit={(to) => arena.send({ type: 'health.set', character: id, health: to })}
        />
        <small class="muted numeric">/{maxHealth}</small>
      {/if}
    </div>
    {#each pools as pool (pool.label)}
      <div class="pool other">
        <small class="wide muted">{pool.label}</small>
        <DraftNumber
          label="{pool.label} of {name}"
          value={pool.value}
          max={pool.max}
          disabled={!pool.set}
          oncommit={(to) => pool.set && table.send(pool.set(to))}
        />
      </div>
    {/each}
    <Menu label="More for {name}" items={rowMenu(arena, combatant)} />
  </div>
  <Impact {id} />
</li>

<style>
  li {
    --width: 2.75rem;

    position: relative;
    container: row / inline-size;
    margin-bottom: 3px;
    border: 1px solid var(--line);
    border-inline-start: 3px solid var(--side);
    border-radius: var(--radius-sm);
    background: var(--surface);
    font-size: var(--text-sm);
    break-inside: avoid;
  }

  .hidden {
    border-color: var(--secret);
    border-style: dashed;
  }
  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
  [aria-current='true'] {
    border-block-color: var(--accent);
    border-inline-end-color: var(--accent);
    background: var(--accent-soft);
  }

  @media (pointer: fine) {
    li {
      --tap: 2rem;
    }
  }

  .line,
  label,
  .who,
  .pool {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .line {
    padding: 2px 0 3px var(--space-2);
  }

  .who {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 var(--space-1);
    min-width: 0;
  }

  .pool {
    gap: var(--space-1);

    :global(input) {
      min-height: calc(var(--tap) - 0.5rem);
      padding-block: 0;
      border-radius: calc(var(--radius-sm) - 2px);
      font-size: inherit;
    }
  }

  .numeric {
    min-width: 2rem;
  }
  .other :global(input) {
    color: var(--info);
  }

  .meter {
    position: absolute;
    inset: auto 0 0;

    --height: 2px;
  }

  .wide {
    display: none;
  }

  @container row (width < 24rem) {
    .line,
    label {
      gap: var(--space-1);
    }

    .numeric {
      display: none;
    }
  }

  @container row (width >= 40rem) {
    .wide {
      display: block;
      max-width: 12rem;
    }

    .line {
      padding-block: var(--space-1);
    }

    .meter {
      --height: 0.5rem;

      position: static;
      width: 8rem;
      margin-inline: var(--space-2);
    }
  }
</style>

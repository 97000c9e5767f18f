<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import type { Seen } from '@roundkeeper/rules/encounter';
  import Menu from '../../ui/Menu.svelte';
  import { useArena } from '../context.svelte.ts';
  import Face from '../stage/Face.svelte';
  import Impact from '../stage/Impact.svelte';
  import Marks from '../stage/Marks.svelte';
  import Name from '../stage/Name.svelte';
  import Gauges from './Gauges.svelte';
  import { rowMenu } from './menus.ts';

  interface Props {
    combatant: Seen;
    ticked: Set<Id>;
    /** Its side's colour, where no wing gives it one. */
    tone?: string;
    /** A card on its side's wing, where the fight is small enough. Otherwise it is one line. */
    roomy?: boolean;
  }

  let { combatant, ticked, tone, roomy = false }: Props = $props();

  const arena = useArena();
  const { id, name, hidden, down } = $derived(combatant);
</script>

<li
  aria-label={name}
  aria-current={arena.fight?.active === id}
  class={[roomy ? 'roomy' : 'line', { hidden, down, target: arena.aim.canTarget(id) }]}
  style:--side={tone}
  style:--face={combatant.boss && 'clamp(4rem, 12dvh, 7rem)'}
>
  <label>
    <input
      type="checkbox"
      aria-label="Select {name}"
      bind:checked={() => ticked.has(id), (isOn) => (isOn ? ticked.add(id) : ticked.delete(id))}
    />
    <Face {combatant} size={roomy ? 'var(--face, 3.25rem)' : 24} />
  </label>
  <div class="who"><Name {combatant} /><Marks {combatant} /></div>
  <Impact {id} />
  <div class="gauges"><Gauges {combatant} /></div>
  <span class="more"><Menu label="More for {name}" items={rowMenu(arena, combatant)} /></span>
</li>

<style>
  li {
    --impact-right: 4.5rem;

    position: relative;
    align-items: center;
    border: 1px solid color-mix(in srgb, var(--side) 25%, var(--line));
    background: linear-gradient(
        100deg,
        color-mix(in srgb, var(--side) 12%, transparent),
        transparent 60%
      )
      var(--surface);

    @media (pointer: fine) {
      --tap: 2rem;
    }
  }

  .down {
    background: var(--sunken);
  }
  .hidden {
    border: 1px dashed var(--secret);
  }
  .target {
    outline: 2px dashed var(--accent);
    outline-offset: -2px;
  }
  li:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  [aria-current='true'] {
    box-shadow: var(--glow);
  }

  label,
  .who,
  .gauges {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  label input {
    width: 1.125rem;
    height: 1.125rem;
    min-height: 0;
    border: 1.5px solid var(--line-strong);
    border-radius: 0.3rem;
    background: var(--sunken);
    appearance: none;

    &:checked {
      border-color: var(--accent);
      background: var(--accent);
      box-shadow: inset 0 0 0 2px var(--surface);
    }
  }

  .who {
    flex: 1;
    flex-wrap: wrap;
    row-gap: 0;
    min-width: 0;
  }

  .line {
    --impact-position: static;

    display: flex;
    gap: 6px;
    padding: 0 0 2px 6px;
    border-radius: var(--radius-sm);

    /* Marks are a line of small print under the name, so that they hardly add to the row. */
    .who {
      column-gap: 6px;

      :global(.name) {
        flex-basis: 100%;
        margin-block: -4px;
        line-height: 1.2;
      }

      :global(.chip) {
        padding: 0;
        border: 0;
        background: none;
        font-size: 0.6875rem;
        line-height: 1.1;
      }

      &:global(:has(+ b) .unit),
      :global(.chip + .chip .unit),
      :global(.chip:has(+ .chip) .unit) {
        display: none;
      }
    }

    :global(:is(.gauge .label, .most, .other .meter)) {
      display: none;
    }

    :global(.meter) {
      --height: 2px;

      position: absolute;
      inset: auto 4px 0;
    }
  }

  .roomy {
    --name-size: var(--text-md);

    display: grid;
    grid-template: 'face who tick more' 'face gauges gauges gauges' / auto minmax(0, 1fr) auto auto;
    gap: 2px var(--space-2);
    padding: 6px var(--space-2);
    border-radius: var(--radius);

    label {
      display: contents;

      > input {
        grid-area: tick;
      }
      > :global(span) {
        grid-area: face;
      }
    }

    .gauges {
      grid-area: gauges;
      align-items: end;
      gap: var(--space-3);
    }

    :global(.gauge) {
      flex: 1 1 auto;
      flex-wrap: wrap;
    }

    :global(.gauge .label) {
      flex: 1;
    }

    :global(.meter) {
      flex-basis: 100%;
    }
  }
</style>

<!-- @component A combatant's name, which opens its sheet or takes a move that is being aimed. -->
<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import { useArena } from '../context.svelte.ts';
  import Numbered from './Numbered.svelte';

  interface Props {
    combatant: Seen;
    /** A tap anywhere on the positioned parent counts. */
    covers?: boolean;
  }

  let { combatant, covers = false }: Props = $props();

  const arena = useArena();
  const { id, name } = $derived(combatant);
  const isTarget = $derived(arena.aim.canTarget(id));

  function press() {
    if (isTarget) void arena.aim.pick(id);
    else arena.dialog = { name: 'sheet', id };
  }
</script>

{#if arena.interactive}
  <button
    type="button"
    class={['name', { covers }]}
    aria-label={isTarget ? `Aim at ${name}` : `${name}: sheet`}
    onclick={press}
  >
    <Numbered {name} />
  </button>
{:else}
  <span class="name"><Numbered {name} /></span>
{/if}

<style>
  .name {
    display: flex;
    align-items: center;
    min-width: 0;
    max-width: 100%;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    font-size: var(--name-size, var(--text-sm));
    font-weight: 650;
    text-align: inherit;
  }

  .covers::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: '';
  }
</style>

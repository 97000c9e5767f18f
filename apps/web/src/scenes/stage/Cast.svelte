<!-- @component Who is in the scene: its people by their faces, and the characters by their cards. -->
<script lang="ts">
  import type { Face } from '@roundkeeper/rules';
  import { FOES } from '@roundkeeper/rules/encounter';
  import { speakAs } from '../../feed/voices.ts';
  import { useArena } from '../../fight/context.svelte.ts';
  import Card from '../../fight/stage/Card.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItems } from '../../ui/menu.ts';
  import Portrait from '../../ui/Portrait.svelte';

  let { people }: { people: Face[] } = $props();

  const arena = useArena();
  const { table } = arena;

  // Somebody who has come to fight has a card by now.
  const sheetless = $derived(
    people.filter(
      ({ name }) => !arena.everybody.some((each) => each.name === name && !each.hidden),
    ),
  );

  function choicesFor({ id }: Face): MenuItems {
    const isKept = table.settings.people?.[id] !== undefined;
    const opens = (name: 'person' | 'recruit') => () => (arena.dialog = { name, person: id });
    return [
      isKept && { label: 'Speak as them', onselect: () => speakAs(table, id) },
      isKept && { label: 'Notes and face', onselect: opens('person') },
      isKept && { label: 'Give them a sheet', onselect: opens('recruit') },
      { label: 'Leave the scene', onselect: () => table.send({ type: 'stage.leave', person: id }) },
    ];
  }
</script>

{#snippet figure({ name, portrait }: Face)}
  <Portrait {name} src={table.pictureUrl(portrait)} size="var(--face)" round />
  <span class="heading">{name}</span>
{/snippet}

<div class="row cast">
  {#if sheetless.length > 0}
    <ul class="row people" aria-label="People here">
      {#each sheetless as person (person.id)}
        <li>
          {#if arena.interactive && arena.mayRule}
            <Menu label={person.name} class="btn ghost figure" items={choicesFor(person)}>
              {@render figure(person)}
            </Menu>
          {:else}
            <span class="figure">{@render figure(person)}</span>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}

  {#if arena.everybody.length > 0}
    <ul class="cards" aria-label="Characters here" style:--count={arena.everybody.length}>
      {#each arena.everybody as combatant (combatant.id)}
        <li style:--side={combatant.side === FOES ? 'var(--bad)' : 'var(--info)'}>
          <Card {combatant} size="small" uniform />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .cast {
    --gap: var(--space-2) var(--space-5);

    justify-content: center;
  }

  .people {
    --face: clamp(3.25rem, 9cqw, 4.5rem);

    align-items: start;
    justify-content: center;
  }

  .people :global(.figure) {
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    max-width: 9rem;
    height: auto;
    padding: var(--space-1) var(--space-2);
    font-size: var(--text-sm);
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
  }

  /* A button sizes the icons in it, and an emblem is none. */
  .people :global(.portrait svg) {
    width: 100%;
    height: 100%;
  }

  .cards {
    display: grid;
    flex: 0 1 calc(var(--count) * 15rem);
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 6px;

    li {
      display: grid;
      container: card / inline-size;
    }
  }
</style>

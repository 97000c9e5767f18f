<!-- @component The sides facing each other, with the last result between them. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Empty from '../../ui/Empty.svelte';
  import { useArena } from '../context.svelte.ts';
  import { sidesOf, type Side } from '../order.ts';
  import Card from './Card.svelte';
  import Result from './Result.svelte';
  import Ribbon from './Ribbon.svelte';
  import Waiting from './Waiting.svelte';

  const MOST_LARGE_CARDS = 4;

  const arena = useArena();
  const sides = $derived(sidesOf(arena.everybody, arena.table.viewer.seat));
  const half = $derived(Math.max(1, Math.floor(sides.length / 2)));
  const wings = $derived([sides.slice(0, half), sides.slice(half)]);
  const isRoomy = $derived(
    wings.every((wing) => wing.flatMap(({ members }) => members).length <= MOST_LARGE_CARDS),
  );
</script>

{#snippet wing(group: Side[], place: string)}
  <div class="wing stack {place}">
    {#each group as { name, members } (name)}
      <section class="stack" aria-label={name}>
        <h3 class="eyebrow truncate">{name}</h3>
        <ul class={{ alone: members.length === 1 }}>
          {#each members as combatant (combatant.id)}
            <li><Card {combatant} large={isRoomy} /></li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
{/snippet}

<section class="scene stack" aria-label="The stage">
  <h2 class="sr-only">The stage</h2>
  {#if sides.length === 0}
    <Empty icon={Swords} title="The stage is empty" text="Characters appear here as they join." />
  {:else}
    <Ribbon />
    <Waiting />
    <div class={['ground', { roomy: isRoomy }]}>
      {@render wing(wings[0] ?? [], 'near')}
      <div class="middle"><Result large /></div>
      {@render wing(wings[1] ?? [], 'far')}
    </div>
  {/if}
</section>

<style>
  .scene {
    --gap: var(--space-2);

    container: scene / inline-size;
    flex: 1 0 auto;
  }

  .ground {
    display: grid;
    flex: 1;
    grid-template: 'far' 'middle' 'near' / minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2) var(--space-4);
  }

  .near {
    --side: var(--info);

    grid-area: near;
  }
  .far {
    --side: var(--bad);

    grid-area: far;
  }
  .middle {
    display: grid;
    grid-area: middle;
  }

  section section {
    --gap: var(--space-1);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  ul.alone {
    grid-template-columns: minmax(0, 1fr);
  }

  li {
    display: grid;
    min-width: 0;
  }

  @container scene (width >= 40rem) {
    .ground {
      grid-template: 'middle middle' auto 'near far' 1fr / minmax(0, 1fr) minmax(0, 1fr);
    }

    .far h3 {
      text-align: end;
    }

    .roomy {
      grid-template: 'near middle far' / minmax(0, 1fr) minmax(0, 0.9fr) minmax(0, 1fr);
      align-content: center;
      align-items: center;
      padding: var(--space-4);
      border-radius: var(--radius-lg);
      background:
        radial-gradient(
          60% 70% at 0 50%,
          color-mix(in srgb, var(--info) 10%, transparent),
          transparent
        ),
        radial-gradient(
          60% 70% at 100% 50%,
          color-mix(in srgb, var(--bad) 10%, transparent),
          transparent
        );
    }

    .roomy ul {
      grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    }
  }
</style>

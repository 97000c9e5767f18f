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

  /** The most on one wing that get tall cards, and wide ones. */
  const MOST_TALL = 2;
  const MOST_WIDE = 5;

  const arena = useArena();
  const sides = $derived(sidesOf(arena.everybody, arena.table.viewer.seat));
  const half = $derived(Math.max(1, Math.floor(sides.length / 2)));
  const wings = $derived([sides.slice(0, half), sides.slice(half)]);
  const [near = 0, far = 0] = $derived(
    wings.map((wing) => wing.flatMap(({ members }) => members).length),
  );
  const size = $derived.by(() => {
    if (Math.max(near, far) > MOST_WIDE) return 'small';
    return Math.max(near, far) > MOST_TALL || sides.length > 2 ? 'wide' : 'tall';
  });
</script>

{#snippet wing(group: Side[], place: string)}
  <div class="wing stack {place}">
    {#each group as { name, members } (name)}
      <section class="stack" aria-label={name}>
        <h3 class="eyebrow truncate">{name}</h3>
        <ul class={{ alone: members.length === 1 }}>
          {#each members as combatant (combatant.id)}
            <li><Card {combatant} {size} /></li>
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
    <div class="top">
      <Ribbon />
      <div><Waiting /></div>
    </div>
    <div
      class={['ground', size, { roomy: size !== 'small' }]}
      style:--near="{Math.max(near, 1)}fr"
      style:--far="{Math.max(far, 1)}fr"
    >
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

  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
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

  /* A long list of foes would push the result off a phone's screen. */
  @container scene (width < 40rem) {
    .small {
      grid-template-areas: 'middle' 'far' 'near';
    }
  }

  @container scene (width >= 40rem) {
    .ground {
      grid-template: 'middle middle' auto 'near far' 1fr / minmax(9.5rem, var(--near)) minmax(
          9.5rem,
          var(--far)
        );
    }

    .top {
      grid-template-columns: minmax(0, 1fr) fit-content(45%);
      align-items: center;

      &:not(:has(:global(ol))) {
        display: block;
      }
    }

    .far h3 {
      text-align: end;
    }

    .roomy {
      grid-template: 'near middle far' / minmax(0, 1fr) minmax(0, 0.9fr) minmax(0, 1fr);
      align-content: center;
      align-items: center;
      padding: var(--space-3);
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

    .wide ul {
      grid-template-columns: minmax(0, 1fr);
    }

    .tall ul {
      grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    }
  }
</style>

<!-- @component The sides facing each other, with the last result between them. -->
<script lang="ts">
  import type { Seen } from '@roundkeeper/rules/encounter';
  import type { Snippet } from 'svelte';
  import { useArena } from '../context.svelte.ts';
  import type { Facing, Side } from '../order.ts';
  import Result from './Result.svelte';

  interface Props {
    facing: Facing;
    /** Draws one combatant, as a list item. */
    member: Snippet<[Seen]>;
    /** One under another, however much room there is. */
    listed?: boolean;
  }

  const GAP_PX = 6;

  let { facing, member, listed = false }: Props = $props();

  const { near, far, most, size } = $derived(facing);
  const share = (wing: Side[]) => `${Math.max(1, wing.flatMap(({ members }) => members).length)}fr`;

  const arena = useArena();
  const isAsked = (combatant: Seen) =>
    arena.controls(combatant) && arena.view.prompts.some(({ on }) => on === combatant.id);

  /** A question makes the bar tall, and its answer turns on the health of the side that is asked. */
  function keepInView(side: HTMLElement) {
    side.style.scrollMarginBottom = `${arena.dockHeight + GAP_PX}px`;
    side.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet wing(group: Side[], place: string)}
  {const areLoners = $derived(group.every(({ members }) => members.length === 1))}
  <div class={['wing stack', place, { loners: areLoners && !listed && size !== 'tall' }]}>
    {#each group as { name, members } (name)}
      <section class="stack" aria-label={name} {@attach members.some(isAsked) && keepInView}>
        <h3
          class={members.length === 1 && members[0]?.name === name ? 'sr-only' : 'eyebrow truncate'}
        >
          {name}
        </h3>
        <ul>
          {#each members as combatant (combatant.id)}{@render member(combatant)}{/each}
        </ul>
      </section>
    {/each}
  </div>
{/snippet}

<div
  class={['ground', size, { listed, roomy: size !== 'small' }]}
  style:--near={share(near)}
  style:--far={share(far)}
  style:--most={most}
>
  {@render wing(near, 'near')}
  <div class="middle"><Result large /></div>
  {@render wing(far, 'far')}
</div>

<style>
  .ground {
    display: grid;
    flex: 1;
    grid-template: 'far' 'middle' 'near' / minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1) var(--space-4);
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

  section {
    --gap: var(--space-1);
  }

  h3 {
    color: var(--side);
  }

  /* Sides of one share a row, as the members of one side do. */
  ul,
  .loners {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.5rem, 1fr));
    gap: 6px;
  }

  .loners {
    align-content: start;

    ul {
      flex: 1;
    }
  }

  :is(ul, .loners) > :global(:has(.boss)) {
    grid-column: 1 / -1;
  }

  .listed ul {
    grid-template-columns: minmax(0, 1fr);
  }

  /* A long list of foes would push the result and one's own side off a phone's screen. */
  @container scene (width < 44rem) {
    .small {
      grid-template-areas: 'middle' 'near' 'far';
    }

    /* With no heading above a card, the damage on its edge would cover the result. */
    .near .sr-only + ul {
      padding-top: var(--space-3);
    }
  }

  @container scene (width >= 44rem) {
    .ground {
      grid-template: 'middle middle' auto 'near far' 1fr / minmax(7rem, var(--near)) minmax(
          7rem,
          var(--far)
        );
    }

    .small {
      --lines: 2;

      .middle :global(.large) {
        flex-flow: row wrap;
        min-height: 5rem;
      }

      .middle :global(.large .line) {
        flex: 0 1 auto;
        max-width: 55%;
      }
    }

    .roomy {
      --lines: 6;
      --face: clamp(3.25rem, 28dvh / var(--most), 5rem);

      grid-template: 'near middle far' / minmax(0, 1fr) minmax(0, 0.8fr) minmax(0, 1fr);
      align-content: center;
      align-items: center;
      padding: var(--space-3);
      border: 1px solid var(--line);
      border-radius: var(--radius-lg);
      background:
        radial-gradient(28% 50%, color-mix(in srgb, var(--accent) 13%, transparent), transparent),
        radial-gradient(
          55% 90% at 0 50%,
          color-mix(in srgb, var(--info) 16%, transparent),
          transparent
        ),
        radial-gradient(
          55% 90% at 100% 50%,
          color-mix(in srgb, var(--bad) 16%, transparent),
          transparent
        );

      ul {
        gap: var(--space-2);
      }
    }

    .tall ul:has(:global(.boss)),
    .wide :is(ul, .loners) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

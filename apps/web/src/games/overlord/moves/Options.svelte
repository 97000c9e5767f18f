<!-- @component The boosts that shape this turn's attack, and the moves that are needed less often. -->
<script lang="ts">
  import type { Id } from '@roundkeeper/protocol';
  import { BOOST, REACH, type Reach } from '@roundkeeper/rules/games/overlord';
  import { useArena } from '../../../fight/context.svelte.ts';
  import Hint from '../../../ui/Hint.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { dialogs, type Opened } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';
  import { shaping, type Shape } from './shaping.svelte.ts';

  let { id }: { id: Id } = $props();

  const REACHES: [Reach, string][] = [
    ['three', '3 foes'],
    ['all', 'All'],
    ['twice', 'Twice'],
  ];

  const table = useOverlord();
  const arena = useArena();
  const shape = $derived(shaping.of(table.view, id));

  const change = (to: Shape) => shaping.change(table.view, id, to);
  const opener = (name: Opened['name']) => () => dialogs.open({ name, by: id });

  const more = $derived([
    { label: 'Boost a stat', onselect: opener('boost') },
    { label: 'Special action', onselect: opener('special') },
    { label: 'Invent a move', onselect: opener('invent') },
    {
      label: shape.avoid ? 'An attack that can be dodged' : 'An attack that cannot be dodged',
      onselect: () => change({ avoid: shape.avoid ? undefined : 'resistance' }),
    },
    {
      label: 'Sheet and standing orders',
      divided: true,
      onselect: () => (arena.dialog = { name: 'sheet', id }),
    },
  ]);
</script>

{#snippet price(mana: number)}
  <span class="price">{mana}<span class="sr-only">&nbsp;mana</span></span>
{/snippet}

<div class="row" role="group" aria-label="Boosts">
  <span class="eyebrow" aria-hidden="true">Boost</span>
  {#each REACHES as [reach, label] (reach)}
    <button
      type="button"
      class="chip"
      title="{REACH[reach].name}, for {REACH[reach].cost} mana"
      aria-pressed={shape.reach === reach}
      onclick={() =>
        change({ reach: shape.reach === reach ? undefined : reach, effect: undefined })}
    >
      {label}
      {@render price(REACH[reach].cost)}
    </button>
  {/each}
  <button
    type="button"
    class="chip"
    title="A named effect on a hit, for {BOOST} mana"
    aria-pressed={shape.effect !== undefined}
    disabled={table.me?.muted && !shape.effect}
    onclick={shape.effect ? () => change({ effect: undefined }) : opener('effect')}
  >
    <span class="truncate">{shape.effect?.name ?? 'Effect'}</span>
    {@render price(BOOST)}
  </button>
  {#if shape.avoid}
    <button
      type="button"
      class="chip"
      aria-pressed="true"
      onclick={() => change({ avoid: undefined })}
    >
      Cannot be dodged
    </button>
  {/if}
  <Hint about="Boosts">
    Pick one, then an attack: it costs the mana shown, hit or miss. A move that “acts later” is not
    the kind that you declared, so your turn first drops down the order.
  </Hint>
  <span class="more"><Menu label="More moves" items={more} /></span>
</div>

<style>
  div {
    --gap: var(--space-1);
  }

  .eyebrow {
    margin-inline-end: var(--space-1);
  }

  button.chip {
    position: relative;
    max-width: 9rem;
    padding-inline: 0.6rem;
  }

  .price {
    color: var(--info);
  }

  .more {
    margin-inline-start: auto;
  }

  @container dock (width < 26rem) {
    div {
      --gap: 3px;
    }

    button.chip {
      padding-inline: 0.4rem;
    }

    .eyebrow {
      display: none;
    }
  }
</style>

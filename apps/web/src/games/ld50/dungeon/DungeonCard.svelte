<script lang="ts">
  import { wayInto, type Dungeon, type Room } from '@roundkeeper/rules/games/ld50';
  import type { Snippet } from 'svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { goTo } from '../scene/follow.svelte.ts';
  import DungeonMap from './DungeonMap.svelte';
  import Dwellers from './Dwellers.svelte';
  import { FINDS } from './finds.ts';

  let { dungeon, children }: { dungeon: Dungeon; children?: Snippet } = $props();

  let card = $state<HTMLElement>();

  export function show() {
    goTo(card);
  }

  function notes({ facts, cleared }: Room, index: number) {
    const from = wayInto(dungeon.rooms, index);
    const known = FINDS.filter(({ topic }) => facts[topic] !== undefined);
    return [
      from === undefined ? 'The entrance' : `Off room ${from + 1}`,
      ...known.map(({ topic }) => (facts[topic] ? topic : `no ${topic}`)),
      ...(facts.shortcut ? ['a way back to the entrance'] : []),
      ...(cleared ? ['overcome'] : []),
    ].join(', ');
  }
</script>

<section class="card stack" aria-label="The dungeon" tabindex="-1" bind:this={card}>
  <div class="row spread">
    <h3>{dungeon.name}</h3>
    <span class="chip accent">Room {dungeon.rooms.length} of {dungeon.size}</span>
  </div>
  <div class="parchment"><DungeonMap {dungeon} /></div>
  {#if dungeon.page !== null}<Dwellers page={dungeon.page} />{/if}
  <details>
    <summary class="muted"><small>Room by room</small></summary>
    <ol>
      {#each dungeon.rooms as room, index (index)}
        <li>
          <small>{notes(room, index)}.</small>{#if room.obstacle}<Markdown
              text={room.obstacle}
            />{/if}
        </li>
      {/each}
    </ol>
  </details>
  {@render children?.()}
</section>

<style>
  section {
    --gap: var(--space-2);

    outline: none;
    overflow-wrap: anywhere;
    scroll-margin-top: var(--space-2);
  }

  .parchment {
    padding-block: var(--space-1);
    border-radius: var(--radius);
    background:
      radial-gradient(var(--line) 1px, transparent 1.5px) 0 0 / 12px 12px,
      var(--sunken);
  }
</style>

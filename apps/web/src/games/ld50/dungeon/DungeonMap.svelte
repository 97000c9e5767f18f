<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Dungeon } from '@roundkeeper/rules/games/ld50';
  import { FINDS } from './finds.ts';
  import { layOut, type Place } from './layout.ts';

  let { dungeon }: { dungeon: Dungeon } = $props();

  const ROOM = 48;
  const STEP = 68;
  const MARGIN = 16;

  const places = $derived(layOut(dungeon));
  const x = ({ column }: Place) => MARGIN + ROOM / 2 + column * STEP;
  const y = ({ row }: Place) => MARGIN + ROOM / 2 + row * (STEP - 8);
  const width = $derived(Math.max(...places.map(x)) + ROOM / 2 + MARGIN);
  const height = $derived(Math.max(...places.map(y)) + ROOM / 2 + MARGIN / 2);
  const label = $derived(`Map: ${dungeon.rooms.length} of ${dungeon.size} rooms found`);
</script>

<svg
  viewBox="0 0 {width} {height}"
  role="img"
  aria-label={label}
  style:max-width="{width * 1.15}px"
>
  {#each places as place, index (index)}
    {const room = $derived(dungeon.rooms[index])}
    {#if place.from}
      <path
        class={room ? 'passage' : 'unknown'}
        d="M{x(place.from)} {y(place.from)}h{STEP / 2}V{y(place)}H{x(place)}"
      />
    {/if}
    {#if room?.facts.shortcut}
      <path class="shortcut" d="M{x(place)} {y(place)}V6H{MARGIN + ROOM / 2}V{MARGIN}" />
    {/if}
  {/each}
  {#each places as place, index (index)}
    {const room = $derived(dungeon.rooms[index])}
    {const finds = $derived(FINDS.filter(({ topic }) => room?.facts[topic]))}
    <g
      transform="translate({x(place)} {y(place)})"
      class={{ found: room, here: index === dungeon.rooms.length - 1 }}
    >
      <rect x={-ROOM / 2} y={-ROOM / 2} width={ROOM} height={ROOM} rx="5" />
      <text y={finds.length > 0 ? 0 : 6}>{room ? index + 1 : '?'}</text>
      {#each finds as find, order (find.topic)}
        <find.icon size={13} x={(order - finds.length / 2) * 14} y={6} color={find.colour} />
      {/each}
      {#if room?.cleared}<Check
          size={13}
          x={9}
          y={-22}
          color="var(--good)"
          strokeWidth={3.5}
        />{/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    margin-inline: auto;
  }

  path {
    fill: none;
    stroke: var(--line-strong);
  }

  .passage {
    stroke-linejoin: round;
    stroke-width: 7;
  }

  .unknown {
    stroke-dasharray: 2 4;
  }

  .shortcut {
    stroke: var(--accent);
    stroke-dasharray: 5 3;
    stroke-width: 2;
  }

  rect {
    fill: var(--sunken);
    stroke: var(--line-strong);
    stroke-dasharray: 4 4;
    transition: var(--slow);
  }

  .found > rect {
    fill: var(--surface);
    stroke-dasharray: none;
    stroke-width: 2.5;
  }

  .here > rect {
    fill: var(--accent-soft);
    stroke: var(--accent);
  }

  text {
    fill: var(--muted);
    font: 650 18px var(--font-heading);
    text-anchor: middle;
  }

  .found text {
    fill: var(--text);
  }
</style>

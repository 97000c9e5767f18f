<!-- @component The stats as a radar chart, whose rim is the cap for the level. -->
<script lang="ts">
  import { STAT_NAMES, STATS, statCap, type Stats } from '@roundkeeper/rules/games/overlord';

  let { stats, level }: { stats: Partial<Stats>; level: number } = $props();

  const RADIUS = 70;

  const spokes = $derived(
    STATS.flatMap((stat) => {
      const value = stats[stat];
      return value === undefined ? [] : { name: STAT_NAMES[stat], value };
    }),
  );
  const rim = $derived(Math.max(statCap(level), ...spokes.map(({ value }) => value)));

  function point(spoke: number, reach: number) {
    const angle = (2 * Math.PI * spoke) / spokes.length;
    return { x: Math.sin(angle) * reach * RADIUS, y: -Math.cos(angle) * reach * RADIUS };
  }

  function outline(reach: (value: number) => number) {
    const corners = spokes.map(({ value }, spoke) => point(spoke, reach(value)));
    return corners.map(({ x, y }) => `${x},${y}`).join(' ');
  }
</script>

<svg
  viewBox="-135 -102 270 200"
  role="img"
  aria-label="Stat chart: {spokes.map(({ name, value }) => `${name} ${value}`).join(', ')}"
>
  {#each [1, 2 / 3, 1 / 3] as ring (ring)}
    <polygon class="ring" points={outline(() => (ring * statCap(level)) / rim)} />
  {/each}
  <polygon class="shape" points={outline((value) => value / rim)} />
  {#each spokes as { name, value }, spoke (name)}
    {const { x, y } = $derived(point(spoke, 1.25))}
    <text x={x * 1.12} y={y - 2}>{name}</text>
    <text x={x * 1.12} y={y + 10} class="value">{value}</text>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    max-width: 22rem;
    margin-inline: auto;
  }

  .ring {
    fill: none;
    stroke: var(--line-strong);
    stroke-width: 0.5;
  }

  .shape {
    fill: color-mix(in srgb, var(--accent) 28%, transparent);
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  text {
    fill: var(--muted);
    font-size: 9.5px;
    text-anchor: middle;
  }

  .value {
    fill: var(--text);
    font-size: 11px;
    font-weight: 700;
  }
</style>

<!-- @component CTD as an arc of the die's twenty faces, with the deadly ones lit. -->
<script lang="ts">
  import { D20 } from '@roundkeeper/rules/games/ld50';

  let { ctd, label }: { ctd: number; label: string } = $props();

  const SWEEP = 228;
  const faces = Array.from({ length: D20 }, (_, index) => ({
    face: index + 1,
    angle: (index / (D20 - 1) - 0.5) * SWEEP,
  }));
</script>

<svg
  viewBox="-60 -60 120 92"
  role="meter"
  aria-label={label}
  aria-valuemin="0"
  aria-valuemax={Math.max(D20, ctd)}
  aria-valuenow={ctd}
  class={{ safe: ctd === 0 }}
>
  {#each faces as { face, angle } (face)}
    <path
      d="M-4.3 -57h8.6l-1.4 15h-5.8z"
      transform="rotate({angle})"
      class={{ deadly: face <= ctd }}
      style:--face={face}
    />
  {/each}
  <text class="value" y="6">{ctd}</text>
  <text class="name" y="24">CTD</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    color: var(--bad);
  }

  .safe {
    color: var(--accent);
  }

  path {
    fill: var(--line);
    stroke: var(--line);
    stroke-linejoin: round;
    stroke-width: 1.2;
    transition: 300ms calc(var(--face) * 25ms);
  }

  .deadly {
    --heat: color-mix(in oklab, var(--bad) calc(35% + var(--face) * 3.25%), var(--warn));

    fill: var(--heat);
    stroke: var(--heat);
  }

  text {
    text-anchor: middle;
  }

  .value {
    fill: currentColor;
    font: 700 42px var(--font-heading);
  }

  .name {
    fill: var(--muted);
    font: 650 10px var(--font-body);
    letter-spacing: 0.14em;
  }
</style>

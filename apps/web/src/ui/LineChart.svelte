<!-- @component Lines over evenly spaced steps, such as health by round. A null is a gap. -->
<script lang="ts">
  interface Series {
    name: string;
    values: readonly (number | null)[];
    /** Any CSS colour. */
    colour?: string;
  }

  interface Props {
    /** What the chart shows, in a sentence, for a screen reader. */
    label: string;
    series: Series[];
    /** What the steps are: "Round". */
    xLabel?: string;
    /** The number of the first step. */
    first?: number;
    max?: number;
    unit?: string;
    height?: number;
  }

  /** Without the accent, which each game sets to a colour close to one of these. */
  const COLOURS = [
    'var(--info)',
    'light-dark(#c77700, var(--warn))',
    'var(--good)',
    'light-dark(#a42fb5, var(--secret))',
    'var(--bad)',
    'var(--muted)',
  ];
  const PAD = { top: 8, right: 12, bottom: 22, left: 42 };

  let { label, series, xLabel = '', first = 1, max, unit = '', height = 180 }: Props = $props();
  let width = $state(320);

  const steps = $derived(Math.max(2, ...series.map(({ values }) => values.length)));
  const top = $derived(
    max ??
      series
        .flatMap(({ values }) => values)
        .reduce<number>((most, value) => Math.max(most, value ?? 0), 1),
  );
  const stride = $derived(Math.ceil(steps / Math.max(2, width / 60)));
  const ticks = $derived(Array.from({ length: Math.ceil(steps / stride) }, (_, n) => n * stride));

  const x = (step: number) => PAD.left + (step / (steps - 1)) * (width - PAD.left - PAD.right);
  const y = (value: number) => PAD.top + (1 - value / top) * (height - PAD.top - PAD.bottom);
  const colourOf = (index: number) =>
    series[index]?.colour ??
    (series.length === 1 ? 'var(--accent)' : COLOURS[index % COLOURS.length]);

  function path(values: Series['values']) {
    const moves = values.map((value, step) => {
      if (value === null) return '';
      const point = `${x(step)} ${y(value)}`;
      return typeof values[step - 1] === 'number' ? `L${point}` : `M${point}h0`;
    });
    return moves.join('');
  }
</script>

<figure bind:clientWidth={width}>
  <svg role="img" aria-label={label} width="100%" {height}>
    {#each [0, top / 2, top] as level (level)}
      <line x1={PAD.left} x2={width - PAD.right} y1={y(level)} y2={y(level)} />
      <text x={PAD.left - 6} y={y(level) + 4} text-anchor="end">
        {Math.round(level * 10) / 10}{unit}
      </text>
    {/each}
    {#each ticks as step (step)}
      <text x={x(step)} y={height - 4} text-anchor="middle">{step + first}</text>
    {/each}
    {#each series as { values }, index (index)}
      <g style:color={colourOf(index)}>
        {#if series.length === 1 && values.length > 0 && !values.includes(null)}
          <path class="area" d="{path(values)}V{y(0)}H{x(0)}z" />
        {/if}
        <path d={path(values)} stroke-dasharray={index < COLOURS.length ? undefined : '2 6'} />
      </g>
    {/each}
  </svg>
  <figcaption class="row muted">
    {#if series.length > 1}
      {#each series as { name }, index (index)}
        <span class={['key', { dotted: index >= COLOURS.length }]} style:--colour={colourOf(index)}>
          {name}
        </span>
      {/each}
    {/if}
    <span class="axis">{xLabel}</span>
  </figcaption>
</figure>

<style>
  svg {
    display: block;
  }
  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: 11px;
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .area {
    fill: currentColor;
    fill-opacity: 0.14;
    stroke: none;
  }

  figcaption {
    --gap: 0 var(--space-3);

    font-size: var(--text-xs);
  }

  .key::before {
    display: inline-block;
    width: 1em;
    margin-right: 0.4em;
    border-top: 3px solid var(--colour);
    vertical-align: middle;
    content: '';
  }

  .dotted::before {
    border-top-style: dotted;
  }
  .axis {
    margin-left: auto;
  }
</style>

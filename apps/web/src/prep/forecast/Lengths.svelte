<!-- @component How many rounds the fights took, and which of them were won. -->
<script lang="ts">
  import { counted, percent } from '@roundkeeper/rules';
  import type { Forecast } from '@roundkeeper/rules/prep';

  let { forecast }: { forecast: Forecast } = $props();

  const { lengths, rounds, fights } = $derived(forecast);

  const span = (from: number, to: number) =>
    from === to ? counted(from, 'round') : `${from} to ${to} rounds`;
  const tallest = $derived(Math.max(...lengths.map(({ won, other }) => won + other)));
</script>

<figure class="stack">
  <figcaption class="eyebrow">About {counted(rounds.usual, 'round')}</figcaption>
  <div
    class="bars"
    role="img"
    aria-label="Four fights in five last {span(rounds.low, rounds.high)}"
  >
    {#each lengths as { from, to, won, other } (from)}
      <div title="{span(from, to)}: {percent((won + other) / fights)}">
        <span class="other" style:height="{(100 * other) / tallest}%"></span>
        <span class="won" style:height="{(100 * won) / tallest}%"></span>
      </div>
    {/each}
  </div>
  <div class="axis row spread muted numeric" aria-hidden="true">
    <span>{lengths[0]?.from}</span>
    <span><i class="won"></i> won <i class="other"></i> not won</span>
    <span>{lengths.at(-1)?.to}</span>
  </div>
</figure>

<style>
  figure {
    --gap: var(--space-1);
  }

  .bars {
    display: flex;
    justify-content: center;
    gap: 2px;
    height: 4.5rem;
    border-bottom: 1px solid var(--line-strong);

    & > div {
      display: flex;
      flex: 1;
      flex-direction: column;
      justify-content: end;
    }
  }

  .won {
    background: var(--good);
  }

  /* Striped, so that colour alone does not tell them apart. */
  .other {
    background: repeating-linear-gradient(
      135deg,
      var(--bad) 0 3px,
      color-mix(in srgb, var(--bad) 55%, var(--raised)) 3px 5px
    );
  }

  .axis {
    font-size: var(--text-xs);
  }

  i {
    display: inline-block;
    width: 0.6rem;
    height: 0.6rem;
    margin-inline-start: var(--space-2);
    border-radius: 2px;
  }
</style>

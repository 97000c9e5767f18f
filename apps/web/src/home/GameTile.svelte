<script lang="ts">
  import { applyGameTheme } from '../app/theme.ts';
  import type { GameCard, Start } from '../games/contract.ts';

  let { card, busy, onstart }: { card: GameCard; busy: boolean; onstart: (start?: Start) => void } =
    $props();
</script>

<article class="card stack" aria-label={card.name} {@attach applyGameTheme(card)}>
  <span class="watermark"><card.icon /></span>
  <header>
    <h3>{card.name}</h3>
    <p class="label">{card.tagline}</p>
  </header>
  <p class="muted grow"><small>{card.blurb}</small></p>
  <div class="row">
    {#each card.starts as start, index (start.label)}
      <button
        type="button"
        class={['btn', { primary: index === 0 }]}
        disabled={busy}
        onclick={() => onstart(start)}
      >
        {start.label}
      </button>
    {/each}
    <button type="button" class="btn" aria-label="Host {card.name}" onclick={() => onstart()}>
      Host
    </button>
  </div>
</article>

<style>
  article {
    position: relative;
    padding: var(--space-5);
    overflow: hidden;
    border-top: 2px solid var(--accent);
    background: linear-gradient(200deg, var(--accent-soft), var(--surface) 55%);
    isolation: isolate;
  }

  .watermark {
    position: absolute;
    z-index: -1;
    top: -0.6rem;
    right: -0.6rem;
    color: var(--accent);
    opacity: 0.2;
    rotate: 10deg;
  }

  .watermark :global(svg) {
    width: 7rem;
    height: 7rem;
    stroke-width: 1.1;
  }

  h3 {
    font-size: 1.8rem;
  }
  .label {
    color: var(--accent);
  }
  .row {
    margin-top: var(--space-2);
  }
  .btn {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }

  /* Three do not fit on a line, so the first takes its own. */
  .btn:first-child:nth-last-child(n + 3) {
    flex-basis: 100%;
  }
</style>

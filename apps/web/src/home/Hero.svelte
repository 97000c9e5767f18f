<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { knownSeats } from '../app/known-seats.ts';
  import Vignette from './Vignette.svelte';

  let { busy, ontry, onhost }: { busy: boolean; ontry: () => void; onhost: () => void } = $props();
</script>

<div class="hero">
  <div class="stack">
    <h1>You make the moves. <em>The table keeps the rules.</em></h1>
    <p class="muted">
      A live table for tabletop games with friends who are far away. It rolls the dice, does the
      arithmetic and knows whose turn it is. Share a link and play from any phone, with no account.
    </p>
    <div class="row">
      <button type="button" class="btn primary large" disabled={busy} onclick={ontry}>
        <Swords />Try a fight
      </button>
      <button type="button" class="btn large" onclick={onhost}><Users />Host a game</button>
    </div>
  </div>
  <div class={{ returning: knownSeats().length > 0 }}><Vignette /></div>
</div>

<style>
  .hero {
    display: grid;
    align-items: center;
    gap: var(--space-6);
    padding-top: clamp(0rem, 2.5vw, 2rem);
  }

  .stack {
    --gap: var(--space-5);
  }
  .row {
    --gap: var(--space-3);
  }

  h1 {
    font-size: clamp(1.7rem, 3.6vw, 2.7rem);
    line-height: 1.14;
  }

  em {
    display: block;
    color: var(--accent);
    font-style: normal;
  }

  p {
    max-width: 33rem;
    font-size: clamp(1rem, 1.5vw, 1.1rem);
    line-height: 1.55;
  }

  @media (width < 30rem) {
    button {
      flex: 1 0 auto;
      padding-inline: var(--space-3);
    }
  }

  /* The picture would push a regular's own tables off the first screen. */
  @media (width < 56rem) {
    .returning {
      display: none;
    }
  }

  @media (width >= 56rem) {
    .hero {
      grid-template-columns: 1.3fr 1fr;
    }
  }
</style>

<!-- @component A picture of a moment in a fight, made of the parts that a real one uses. -->
<script lang="ts">
  import Bar from '../ui/Bar.svelte';
  import Portrait from '../ui/Portrait.svelte';
</script>

<div
  class="vignette"
  role="img"
  aria-label="A fight: Vex rolls 66 and hits the Grave Warden for 14."
>
  <div class="card active fighter">
    <Portrait name="Vex" size="100%" />
    <span class="heading">Vex</span>
    <Bar label="Health" value={46} max={52} bare />
  </div>
  <span class="die heading">66</span>
  <div class="card fighter foe">
    <Portrait name="Grave Warden" size="100%" />
    <span class="heading">Grave Warden</span>
    <Bar label="Health" value={13} max={60} bare />
    <span class="damage">−14</span>
  </div>
  <p class="card">Vex hits the Grave Warden for <b>14</b></p>
</div>

<style>
  .vignette {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: var(--space-5) 0;
    width: min(27rem, 100%);
    margin-inline: auto;
    padding-inline: var(--space-4);
  }

  .fighter {
    position: relative;
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
    font-size: clamp(0.8rem, 2.5vw, 1rem);
    text-align: center;
    rotate: -5deg;
  }

  .foe {
    rotate: 5deg;
  }

  .die {
    z-index: 1;
    display: grid;
    place-items: center;
    width: 4.6rem;
    aspect-ratio: 0.88;
    margin-inline: -0.4rem;
    background: conic-gradient(#fff4 60deg, #0000 0 120deg, #0002 0 240deg, #0000 0 300deg, #fff2 0)
      var(--accent);
    color: var(--on-accent);
    font-size: 1.9rem;
    font-weight: 800;
    clip-path: polygon(50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%);
    animation: land 900ms cubic-bezier(0.2, 0.9, 0.3, 1.15);
  }

  .damage {
    position: absolute;
    top: -1.4rem;
    right: -0.2rem;
    padding: 0 var(--space-3);
    border-radius: var(--radius-full);
    background: var(--bad);
    color: var(--on-accent);
    font-size: var(--text-xl);
    font-weight: 800;
    animation: rise 500ms 700ms backwards;
  }

  p {
    grid-column: 1 / -1;
    justify-self: center;
    padding: var(--space-2) var(--space-4);
    font-size: var(--text-sm);
  }

  b {
    color: var(--accent);
  }

  @keyframes land {
    from {
      rotate: -1turn;
      scale: 0.2;
    }
  }

  @keyframes rise {
    from {
      scale: 0;
      translate: 0 3rem;
    }
  }
</style>

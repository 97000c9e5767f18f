<!-- @component What each face of the die would mean, and the exact chances. -->
<script lang="ts">
  import { percent } from '@roundkeeper/rules';
  import {
    chancesOf,
    signed,
    succeeded,
    verdictsOf,
    type Risk,
  } from '@roundkeeper/rules/games/ld50';

  let { risk, inspired = false }: { risk: Risk; inspired?: boolean } = $props();

  const { success, death } = $derived(chancesOf(risk));
</script>

<div class="chances stack">
  <p class="row spread numeric" aria-live="polite" aria-atomic="true">
    <b data-verdict="success">{percent(success)} success</b>
    <span class="muted sum">d20 {signed(risk.bonus)} against {risk.dc}</span>
    <b data-verdict="death">{percent(death)} death</b>
  </p>
  <div class="faces" aria-hidden="true">
    {#each verdictsOf(risk) as verdict, index (index)}
      <span data-verdict={verdict} class={{ solid: verdict === 'death' || succeeded(verdict) }}>
        {index + 1}
      </span>
    {/each}
  </div>
  {#if inspired && death > 0}
    <p class="muted sum">Saving INSPIRATION for a deadly die leaves {percent(death ** 2)} death.</p>
  {/if}
</div>

<style>
  .chances {
    --gap: var(--space-1);
  }

  .row {
    --gap: 0 var(--space-2);

    flex-direction: row-reverse;
    font-size: var(--text-sm);
  }

  b {
    color: var(--verdict);
  }

  .sum {
    font-size: var(--text-xs);
  }

  .faces {
    display: grid;
    grid-template-columns: repeat(20, minmax(0, 1fr));
    gap: 1px;
    overflow: hidden;
    border-radius: 0.3rem;
    font: 650 clamp(0.55rem, 1.5cqi, 0.75rem) / 1.3rem var(--font-body);
    text-align: center;
    white-space: nowrap;
  }

  .faces span {
    background: var(--sunken);
    color: var(--muted);
  }

  .faces .solid {
    background: var(--verdict);
    color: var(--on-accent);
  }
</style>

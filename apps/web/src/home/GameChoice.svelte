<script lang="ts">
  import { applyGameTheme } from '../app/theme.ts';
  import type { GameCard } from '../games/contract.ts';
  import { cards } from '../games/registry.ts';

  let { chosen, onchange }: { chosen: GameCard; onchange: (card: GameCard) => void } = $props();
</script>

<fieldset>
  <legend class="sr-only">Game</legend>
  <div>
    {#each cards as card (card.id)}
      <label class="card" {@attach applyGameTheme(card)}>
        <input
          type="radio"
          name="game"
          checked={card.id === chosen.id}
          onchange={() => onchange(card)}
        />
        <card.icon />
        <span class="heading">{card.name}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-1);
  }

  label :global(svg) {
    color: var(--accent);
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
    appearance: none;
    cursor: pointer;
  }
</style>

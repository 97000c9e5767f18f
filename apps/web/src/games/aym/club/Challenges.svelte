<!-- @component The challenges that wait for an answer. -->
<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import type { Aym } from '@roundkeeper/rules/games/aym';
  import { callToAct } from '../../../table/call-to-act.svelte.ts';
  import { useTable } from '../../../table/context.ts';
  import ReadSheet from './ReadSheet.svelte';

  const table = useTable<Aym>();
  const { challenges, characters } = $derived(table.view);

  callToAct(() => {
    const isAsked = challenges.some(({ to }) => characters[to]?.owner === table.viewer.seat);
    return isAsked ? 'You are challenged' : undefined;
  });

  const answer = (type: 'duel.accept' | 'duel.decline', character: string, opponent: string) =>
    table.send({ type, character, opponent });
</script>

{#each challenges as { from, to } (from)}
  {const challenger = $derived(characters[from])}
  {const asked = $derived(characters[to])}
  {#if challenger && asked}
    <div class="notice accent row" role="group" aria-label="{challenger.name}'s challenge">
      <p><b>{challenger.name}</b> challenges <b>{asked.name}</b> to a duel.</p>
      {#if controls(table.viewer, asked)}
        <ReadSheet
          fighter={challenger}
          label="Read the sheet"
          action="Fight"
          onagree={() => answer('duel.accept', to, from)}
        />
        <button type="button" class="btn small" onclick={() => answer('duel.decline', to, from)}>
          Decline
        </button>
        <button
          type="button"
          class="btn primary small"
          onclick={() => answer('duel.accept', to, from)}
        >
          Fight
        </button>
      {:else if controls(table.viewer, challenger)}
        <button type="button" class="btn small" onclick={() => answer('duel.decline', from, to)}>
          Take it back
        </button>
      {/if}
    </div>
  {/if}
{/each}

<style>
  .notice {
    padding: var(--space-2) var(--space-3);
  }

  p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>

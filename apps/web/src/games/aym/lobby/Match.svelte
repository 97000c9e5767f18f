<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { TEAMS, type Aym, type SeenFighter } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Lazy from '../../../ui/Lazy.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  let { sides }: { sides: SeenFighter[][] } = $props();

  const table = useTable<Aym>();
  const everybody = $derived(sides.flat());
  const hasTeams = $derived(everybody.length > sides.length);
  const mine = $derived(
    everybody.filter(({ owner }) => owner !== null && owner === table.viewer.seat),
  );

  const picksTeams = $derived(everybody.length > 2 || hasTeams);
  /** Before a duel's rematch, a guest would have nothing here but the title. */
  const isNeeded = $derived(!table.view.fight || table.holdsKeys || picksTeams);

  const title = $derived.by(() => {
    if (sides.length < 2) return 'Waiting for a challenger';
    if (hasTeams) return `Teams: ${sides.map(({ length }) => length).join(' against ')}`;
    if (table.view.duel && sides.length > 2) return 'Who is next?';
    return sides.length === 2 ? 'A duel' : `A free-for-all of ${sides.length}`;
  });

  function teamsFor({ name, side }: SeenFighter) {
    const named = [...new Set([...TEAMS, side])].filter((team) => team !== name);
    return [{ value: name, label: 'Alone' }, ...named.map((value) => ({ value, label: value }))];
  }
</script>

{#if isNeeded}
  <section class="card stack" aria-label="Chat battle">
    <div class="row spread">
      <h2>{title}</h2>
      {#if table.holdsKeys}
        <button
          type="button"
          class={['btn small', { primary: sides.length < 2 }]}
          onclick={() => (table.panel = 'invite')}
        >
          <Send /> Challenge link
        </button>
      {/if}
    </div>
    {#if !table.view.fight}
      <small class="muted">
        Ready-made sheets can start at once, and others once they are accepted. Whoever drops to 10
        HP is beaten, and everything resets for the rematch.
      </small>
    {/if}
    {#if everybody.length > 2 && !table.readOnly}
      <Lazy quiet load={() => import('../club/Contests.svelte')}>
        {#snippet children(Contests)}<Contests />{/snippet}
      </Lazy>
    {/if}
    {#if picksTeams && !table.view.duel}
      {#each mine as fighter (fighter.id)}
        <Segmented
          label="{fighter.name} fights"
          options={teamsFor(fighter)}
          value={fighter.side}
          onchange={(side) =>
            table.send({ type: 'combatants.set', characters: [fighter.id], to: { side } })}
        />
      {/each}
    {/if}
  </section>
{/if}

<style>
  .card {
    --gap: var(--space-2);

    border-inline-start: 3px solid var(--accent);
  }
</style>

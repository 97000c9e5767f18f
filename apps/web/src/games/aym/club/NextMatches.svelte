<!-- @component The matches that can be fought now, and what each is waiting for. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { listed } from '@roundkeeper/rules/encounter';
  import {
    nextMatches,
    unaccepted,
    type Aym,
    type Bracket,
    type Match,
  } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Menu from '../../../ui/Menu.svelte';

  let { bracket }: { bracket: Bracket } = $props();

  const table = useTable<Aym>();

  const fightersOf = ({ fighters }: Match) =>
    fighters.flatMap((id) => table.view.characters[id ?? ''] ?? []);
  const absentFrom = (match: Match) =>
    fightersOf(match).filter(({ owner }) => owner !== null && !table.isOnline(owner));
  const awaitedIn = (match: Match) => unaccepted(table.view, match, table.viewer);
  const namesOf = (fighters: { name: string }[]) => fighters.map(({ name }) => name);
  const pairing = (match: Match) => namesOf(fightersOf(match)).join(' against ');
  const start = ({ number }: Match) => table.send({ type: 'match.start', match: number });

  /** Whoever is here and ready need not wait for those who are not. */
  const [next, ...others] = $derived.by(() => {
    const delays = (match: Match) => absentFrom(match).length + awaitedIn(match).length;
    return nextMatches(bracket).toSorted((a, b) => delays(a) - delays(b));
  });
</script>

{#if next}
  {const awaited = $derived(awaitedIn(next))}
  <div class="row nowrap">
    {#if table.mayRule}
      <button
        type="button"
        class="btn primary"
        disabled={awaited.length > 0}
        onclick={() => start(next)}
      >
        <Swords /> <span>Start {pairing(next)}</span>
      </button>
      {#if others.length > 0}
        <Menu
          label="Start another match"
          items={others.map((match) => ({ label: pairing(match), onselect: () => start(match) }))}
        />
      {/if}
    {:else}
      <p>Next: <b>{pairing(next)}</b></p>
    {/if}
  </div>
  {#if awaited.length > 0}
    <small class="muted">Still to be accepted: {listed(namesOf(awaited))}.</small>
  {/if}
  {#each table.mayRule ? absentFrom(next) : [] as { id, name } (id)}
    <p class="row">
      <small class="muted"><bdi>{name}</bdi> is away.</small>
      <button
        type="button"
        class="btn ghost small"
        onclick={() => table.send({ type: 'tournament.forfeit', character: id })}
      >
        Forfeit <span class="sr-only">{name}</span>
      </button>
    </p>
  {/each}
{/if}

<script lang="ts">
  import type { Character } from '@roundkeeper/rules';
  import { counted } from '@roundkeeper/rules';
  import type { Totals as CharacterTotals } from '@roundkeeper/rules/record';
  import { useTable } from '../table/context.ts';
  import CharacterPortrait from '../table/CharacterPortrait.svelte';

  let { rows }: { rows: (CharacterTotals & { character: Character })[] } = $props();

  const table = useTable();
  const heaviest = $derived(Math.max(...rows.flatMap(({ dealt, taken }) => [dealt, taken])));

  function toneOf(luck: number) {
    if (luck >= 60) return 'good';
    return luck <= 40 ? 'bad' : undefined;
  }
</script>

{#snippet amount(value: number, colour: string)}
  <td>
    {value.toLocaleString()}
    <span class="bar" style:width="{(100 * value) / heaviest}%" style:background={colour}></span>
  </td>
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col">Who</th>
      {#if heaviest > 0}
        <th scope="col">Damage dealt</th>
        <th scope="col">Damage taken</th>
      {/if}
      <th scope="col">Luck</th>
    </tr>
  </thead>
  <tbody>
    {#each rows.toSorted((a, b) => b.dealt - a.dealt) as row (row.character.id)}
      {const { name, owner } = $derived(row.character)}
      {const luck = $derived(Math.round((100 * row.fortune) / row.dice))}
      <tr>
        <th scope="row">
          <span class="row nowrap">
            <span class="face"><CharacterPortrait of={row.character} size={32} /></span>
            <span class="grow">
              {name}
              <small class="muted">{table.seats[owner ?? '']?.name}</small>
            </span>
          </span>
        </th>
        {#if heaviest > 0}
          {@render amount(row.dealt, 'var(--accent)')}
          {@render amount(row.taken, 'var(--bad)')}
        {/if}
        <td>
          {#if row.dice > 0}<span class={['chip', toneOf(luck)]}>{luck}%</span>{/if}
          <small class="muted">{counted(row.dice, 'die', 'dice')}</small>
        </td>
      </tr>
    {/each}
  </tbody>
</table>
<small class="muted">
  Luck is how well the dice fell: 0% if all showed their worst face, 100% their best, and 50% on
  average.
</small>

<style>
  tbody th {
    overflow-wrap: anywhere;
  }

  @container (width < 24rem) {
    .face {
      display: none;
    }
  }

  td {
    width: 18%;
    white-space: nowrap;
  }

  table small {
    display: block;
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .bar {
    display: block;
    height: 4px;
    border-radius: var(--radius-full);
  }
</style>

<!-- @component A whole sheet, to read. -->
<script lang="ts">
  import {
    counted,
    describeItem,
    diceCount,
    extrasOf,
    figure,
    maxHp,
    RANKS,
    STAT_NAMES,
    statDice,
    STATS,
    type Sheet,
  } from '@roundkeeper/rules/games/aym';
  import { PROFILE_FIELDS } from './labels.ts';
  import PoolPips from './PoolPips.svelte';

  let { sheet, hidesHp }: { sheet: Sheet; hidesHp: boolean } = $props();

  const profile = $derived(PROFILE_FIELDS.filter(({ key }) => sheet.profile[key] !== ''));
</script>

<dl class="stats">
  {#each STATS as stat (stat)}
    {const dice = $derived(statDice(sheet, stat))}
    <div>
      <dt class="eyebrow">{STAT_NAMES[stat]}</dt>
      <dd class="numeric">
        {#if stat === 'hp' && hidesHp}
          Unknown
        {:else}
          {stat === 'hp' ? figure(maxHp(sheet)) : diceCount(dice)}
          <PoolPips {dice} />
        {/if}
      </dd>
    </div>
  {/each}
</dl>

<ul>
  {#each sheet.abilities as ability (ability.name)}
    <li>
      <b>{ability.name}</b>
      <span class="muted">
        {RANKS[ability.rank].name}
        {ability.kind === 'aid' ? 'aid' : `${ability.reach} ${ability.kind} attack`},
        {counted(ability.cost, 'point')}
      </span>
      {#each extrasOf(ability) as extra (extra)}<span class="chip accent">{extra}</span>{/each}
      {#if ability.note}<em class="muted">{ability.note}</em>{/if}
    </li>
  {/each}
  {#each sheet.skills as { name, stat, ranks } (name)}
    <li>
      <b>{name}</b>
      <span class="muted">{STAT_NAMES[stat]} skill, {counted(ranks, 'rank')}</span>
    </li>
  {/each}
  {#each sheet.inventory as item (item.name)}
    <li>
      <b>{item.name}{item.count === 1 ? '' : ` ×${item.count}`}</b>
      <span class={item.kind === 'gear' ? 'muted' : 'chip accent'}>{describeItem(item)}</span>
      {#if item.note}<em class="muted">{item.note}</em>{/if}
    </li>
  {/each}
  <li class="muted">
    Basic attacks: physical is {sheet.reach.physical}, magical is {sheet.reach.magical}.
    {profile.map(({ key, label }) => `${label}: ${sheet.profile[key]}.`).join(' ')}
  </li>
</ul>

<style>
  .stats {
    display: grid;
    grid-template: auto auto / repeat(3, minmax(0, 1fr));
    grid-auto-flow: column;
    gap: 2px;
  }

  .stats > div {
    padding: var(--space-2);
    background: var(--sunken);
  }

  dt {
    letter-spacing: 0;
  }

  dd {
    display: grid;
    font-weight: 650;
  }

  ul {
    display: grid;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.15rem var(--space-2);
    overflow-wrap: anywhere;
  }
</style>

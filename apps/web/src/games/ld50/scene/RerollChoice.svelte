<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { controls } from '@roundkeeper/rules';
  import {
    resultOf,
    riskOf,
    succeeded,
    VERDICT_NAMES,
    type Story,
  } from '@roundkeeper/rules/games/ld50';
  import { useLd50 } from '../table.ts';
  import Chances from './Chances.svelte';

  let { pending }: { pending: NonNullable<Story['pending']> } = $props();

  const table = useLd50();
  const { attempt } = $derived(pending);
  const hero = $derived(table.view.characters[attempt.by]);
  const mine = $derived(hero !== undefined && controls(table.viewer, hero));
  const seconds = $derived(table.secondsLeft(pending.id));

  function answer(reroll: boolean) {
    return table.send(
      mine
        ? { type: 'attempt.answer', by: attempt.by, reroll }
        : { type: 'attempt.settle', attempt: pending.id, reroll },
    );
  }
</script>

{#if hero}
  {const { verdict, ctd } = $derived(resultOf(table.view, hero, attempt))}
  {const away = $derived(hero.owner !== null && !table.isOnline(hero.owner))}
  <p class={['notice', { bad: verdict === 'death' }]}>
    If it stands: <b>{VERDICT_NAMES[verdict]}</b>{verdict === 'death' ? '.' : `, and CTD ${ctd}.`}
    A second roll would stand, whatever it is.
    {#if !mine}{hero.name}’s player {away
        ? 'is away, so the table may answer'
        : 'is deciding'}.{/if}
    {#if seconds !== undefined}It stands by itself in {seconds} seconds.{/if}
  </p>
  {#if mine || away}
    <div class="dock stack">
      <Chances risk={riskOf(table.view, hero, attempt.dc, attempt.bonuses)} />
      <div class="row">
        <button
          type="button"
          class={['btn', { primary: !succeeded(verdict) }]}
          onclick={() => answer(true)}
        >
          <Sparkles /> Spend INSPIRATION
        </button>
        <button
          type="button"
          class={['btn', { primary: succeeded(verdict), danger: verdict === 'death' }]}
          onclick={() => answer(false)}
        >
          {verdict === 'death' ? 'Accept death' : 'Keep the roll'}
        </button>
      </div>
    </div>
  {/if}
{/if}

<style>
  .dock {
    --gap: var(--space-2);

    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-2);
  }

  button {
    flex-grow: 1;
  }
</style>

<!-- @component The aspects and circumstances that apply to a roll. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    aspectsThatCount,
    HIGHEST_NUMBER,
    LD50_LIMITS,
    living,
    signed,
    usesLeft,
    worthOf,
    type Aspect,
    type Bonus,
    type Hero,
  } from '@roundkeeper/rules/games/ld50';
  import DraftNumber from '../../../ui/DraftNumber.svelte';
  import RemoveButton from '../../../ui/RemoveButton.svelte';
  import { useLd50 } from '../table.ts';

  const MOST_HEROES_UNFOLDED = 2;

  interface Props {
    hero: Hero;
    dc: number;
    ticked: string[];
    circumstances: Bonus[];
  }

  let { hero, dc, ticked = $bindable(), circumstances = $bindable() }: Props = $props();

  const table = useLd50();
  const others = $derived(
    living(table.view).filter(({ id, aspects }) => id !== hero.id && aspects.length > 0),
  );
  const lent = $derived(ticked.filter((id) => !hero.aspects.some((own) => own.id === id)).length);
  const isFew = $derived(others.length <= MOST_HEROES_UNFOLDED);
  const counting = $derived(aspectsThatCount(table.view, ticked));

  function toggle(id: string) {
    ticked = ticked.includes(id) ? ticked.filter((other) => other !== id) : [...ticked, id];
  }

  function remark(aspect: Aspect) {
    if (ticked.includes(aspect.id) && !counting.includes(aspect)) return 'only one ½ DC counts';
    if (aspect.usesPerDay === undefined) return '';
    return usesLeft(aspect) === 0 ? 'used up today' : `${usesLeft(aspect)} left today`;
  }
</script>

{#snippet boxes(aspects: Aspect[])}
  {#each aspects as aspect (aspect.id)}
    {const worth = $derived(worthOf(aspect, dc))}
    <label class="choice">
      <input
        type="checkbox"
        checked={ticked.includes(aspect.id)}
        disabled={usesLeft(aspect) === 0}
        onchange={() => toggle(aspect.id)}
      />
      <span>{aspect.name} <small class="muted">{remark(aspect)}</small></span>
      <b class={{ weakness: worth < 0 }}>{signed(worth)}</b>
    </label>
  {/each}
{/snippet}

<fieldset class="stack">
  <legend>Aspects <span class="muted">tick all that apply, good and bad</span></legend>
  <div class="row">
    {@render boxes(hero.aspects)}
    <button
      type="button"
      class="btn small ghost"
      disabled={circumstances.length >= LD50_LIMITS.circumstances}
      onclick={() => circumstances.push({ name: '', value: 2 })}
    >
      <Plus /> Circumstance
    </button>
  </div>
  {#each circumstances as circumstance, index (circumstance)}
    <div class="row nowrap">
      <input
        aria-label="Circumstance {index + 1}"
        placeholder="High ground, darkness…"
        maxlength={LIMITS.name}
        bind:value={circumstance.name}
      />
      <DraftNumber
        eager
        label="Modifier of circumstance {index + 1}"
        value={circumstance.value}
        min={-HIGHEST_NUMBER}
        max={HIGHEST_NUMBER}
        oncommit={(value) => (circumstance.value = value)}
      />
      <RemoveButton
        name="circumstance {index + 1}"
        onclick={() => circumstances.splice(index, 1)}
      />
    </div>
  {/each}
  {#if others.length > 0}
    <details open={isFew}>
      <summary class="label">
        From the rest of the party{lent > 0 ? `: ${lent} ticked` : ''}
      </summary>
      {#each others as { id, name, aspects } (id)}
        <div class="row lender" role="group" aria-label="Aspects of {name}">
          <small class="muted truncate">{name}</small>
          {@render boxes(aspects)}
        </div>
      {/each}
    </details>
  {/if}
</fieldset>

<style>
  fieldset,
  .row {
    --gap: 0.35rem;
  }

  legend {
    margin-bottom: var(--space-1);
  }

  small {
    font-size: var(--text-xs);
  }

  summary {
    padding-block: var(--space-1);
  }

  .lender {
    margin-bottom: var(--space-2);
  }

  .lender > small {
    flex-basis: 100%;
  }

  .weakness {
    color: var(--bad);
  }
</style>

<!-- @component Defend or dodge, for somebody who has asked to be asked. -->
<script lang="ts">
  import Shield from '@lucide/svelte/icons/shield';
  import Wind from '@lucide/svelte/icons/wind';
  import {
    diceCount,
    signed,
    STANCES,
    stanceProspect,
    type Aym,
    type Incoming,
    type Mover,
  } from '@roundkeeper/rules/games/aym';
  import Choice from '../../../fight/moves/Choice.svelte';
  import { useTable } from '../../../table/context.ts';
  import { hitChance, meanDamage } from './odds-text.ts';

  let { prompt, target, incoming }: { prompt: string; target: Mover; incoming: Incoming } =
    $props();

  const table = useTable<Aym>();
  const attacker = $derived(table.view.characters[incoming.by]?.name);
  const weight = $derived(incoming.threat ? `${diceCount(incoming.threat.dice)}, ` : '');
</script>

<div class="stack" role="group" aria-label="{target.name}'s guard" style:--gap="var(--space-2)">
  <p>
    <b>{attacker}</b> aims {incoming.ability ?? 'an attack'} ({weight}{incoming.kind}) at
    <b>{target.name}</b>.
  </p>
  <div class="choices" style:grid-template-columns="1fr">
    {#each STANCES as option (option)}
      {const { dice, bonus, odds } = $derived(stanceProspect(incoming, target, option))}
      <Choice
        label={option === 'defend' ? 'Defend' : 'Dodge'}
        notes={[
          `${diceCount(dice)} ${bonus === 0 ? '' : signed(bonus)}`,
          odds && `${hitChance(odds)} to be hit`,
          odds && `${meanDamage(odds)} on average`,
        ]}
        onclick={() => table.send({ type: 'stance.choose', prompt, stance: option })}
      >
        {#if option === 'defend'}<Shield />{:else}<Wind />{/if}
      </Choice>
    {/each}
  </div>
</div>

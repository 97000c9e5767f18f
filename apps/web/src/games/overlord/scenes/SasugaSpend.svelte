<!-- @component The ways in which one character can spend a Sasuga point. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { enemiesOf, underWay } from '@roundkeeper/rules/encounter';
  import {
    cancellations,
    plainAttacks,
    SASUGA,
    type ActiveStat,
    type Command,
    type SeenFighter,
  } from '@roundkeeper/rules/overlord';
  import Field from '../../../ui/Field.svelte';
  import { statChoices } from '../choices.ts';
  import Choose from '../Choose.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';

  let { fighter }: { fighter: SeenFighter } = $props();

  const table = useOverlord();
  let text = $state('');
  let foeId = $state<string>();
  let chosenStat = $state<ActiveStat>();

  const by = $derived(fighter.id);
  const foes = $derived(enemiesOf(table.view, fighter));
  const foe = $derived(foes.find(({ id }) => id === foeId) ?? foes[0]);
  const stat = $derived(chosenStat ?? plainAttacks(fighter)[0]);

  async function spend(command: Command) {
    if (await table.send(command)) dialogs.close();
  }
</script>

{#snippet use(label: string, command: Command, disabled = false)}
  <button type="button" class="btn" {disabled} onclick={() => spend(command)}>{label}</button>
{/snippet}

{#each cancellations(table.view, fighter) as { label, command } (label)}
  {@render use(label, command)}
{/each}

<div class="use">
  <Field label="Your coup: just the right item, spell or skill">
    <input maxlength={LIMITS.message} bind:value={text} />
  </Field>
  {@render use('Pull it off', { type: 'sasuga.coup', by, text }, !text.trim())}
</div>

{#if underWay(table.view) && foe}
  <div class="use">
    <Choose
      always
      label="Halve a foe's stats for {SASUGA.rounds} rounds"
      options={foes}
      bind:value={() => foe.id, (id) => (foeId = id)}
    />
    {@render use('Halve', { type: 'sasuga.halve', by, target: foe.id })}
  </div>
  <div class="use">
    <Choose
      label="Raise a stat by {SASUGA.bonus} for {SASUGA.rounds} rounds"
      options={statChoices(fighter)}
      bind:value={() => stat, (to) => (chosenStat = to)}
    />
    {@render use('Raise', { type: 'sasuga.raise', by, stat })}
  </div>
{/if}

<style>
  .use {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.5rem;
    align-items: end;
    gap: var(--space-2);
  }
</style>

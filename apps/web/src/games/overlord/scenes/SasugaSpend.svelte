<!-- @component The ways in which one character can spend a Sasuga point. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { enemiesOf, underWay } from '@roundkeeper/rules/encounter';
  import {
    cancellations,
    isHalved,
    isRaised,
    plainAttacks,
    SASUGA,
    type ActiveStat,
    type Command,
    type SeenFighter,
  } from '@roundkeeper/rules/games/overlord';
  import Field from '../../../ui/Field.svelte';
  import { statChoices } from '../choices.ts';
  import Choose from '../Choose.svelte';
  import { dialogs } from '../dialogs.svelte.ts';
  import { useOverlord } from '../table.ts';

  let { fighter }: { fighter: SeenFighter } = $props();

  const table = useOverlord();
  const coup = table.draft('coup', '');
  let foeId = $state<string>();
  let chosenStat = $state<ActiveStat>();

  const by = $derived(fighter.id);
  const foes = $derived(enemiesOf(table.view, fighter));
  const foe = $derived(
    foes.find(({ id }) => id === foeId) ?? foes.find((each) => !isHalved(each)) ?? foes[0],
  );
  const stat = $derived(chosenStat ?? plainAttacks(fighter)[0]);

  async function pullOff(event: SubmitEvent) {
    event.preventDefault();
    if (!(await table.send({ type: 'sasuga.coup', by, text: coup.value }))) return;
    coup.clear();
    dialogs.close();
  }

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

<form class="use" onsubmit={pullOff}>
  <Field label="Your coup: just the right item, spell or skill">
    <input maxlength={LIMITS.message} bind:value={coup.value} />
  </Field>
  <button class="btn" disabled={!coup.value.trim()}>Pull it off</button>
</form>

{#if underWay(table.view) && foe}
  <div class="use">
    <Choose
      always
      label="Halve a foe's stats for {SASUGA.rounds} rounds"
      options={foes.map((each) => ({
        id: each.id,
        name: isHalved(each) ? `${each.name} (halved)` : each.name,
      }))}
      bind:value={() => foe.id, (id) => (foeId = id)}
    />
    {@render use('Halve', { type: 'sasuga.halve', by, target: foe.id }, isHalved(foe))}
  </div>
  <div class="use">
    <Choose
      label="Raise a stat by {SASUGA.bonus} for {SASUGA.rounds} rounds"
      options={statChoices(fighter).map(({ id, name }) => ({
        id,
        name: isRaised(fighter, id) ? `${name} (raised)` : name,
      }))}
      bind:value={() => stat, (to) => (chosenStat = to)}
    />
    {@render use('Raise', { type: 'sasuga.raise', by, stat }, isRaised(fighter, stat))}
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

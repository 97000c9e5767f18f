<!-- @component Spends any class on any number of the last result, and says first what that would do. -->
<script lang="ts">
  import {
    HELPFUL,
    involvedIn,
    namesOf,
    preview,
    spotName,
    spotsIn,
    unspentClasses,
    type Result,
    type SeenFighter,
    type Spending,
  } from '@roundkeeper/rules/overlord';
  import Segmented from '../../../ui/Segmented.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Choose from '../Choose.svelte';
  import { useOverlord } from '../table.ts';
  import OfferButton from './OfferButton.svelte';

  let { by, result }: { by: SeenFighter; result: Result } = $props();

  const DIRECTIONS = [
    { value: 'lower', label: 'Lower it' },
    { value: 'raise', label: 'Raise it' },
  ] as const;

  const table = useOverlord();
  let className = $state<string>();
  let place = $state(0);
  let chosenDirection = $state<Spending['direction']>();
  let fits = $state(false);

  const classes = $derived(unspentClasses(table.view, by));
  const spent = $derived(classes.find(({ name }) => name === className) ?? classes[0]);
  const names = $derived(namesOf(table.view, involvedIn(result)));
  const spots = $derived(spotsIn(result, table.view.rules));
  const spot = $derived(spots[place] ?? spots[0]);
  const direction = $derived(chosenDirection ?? HELPFUL[spot?.slot ?? 'roll']);
  const offer = $derived(
    spent && spot && preview(table.view, by, [{ ...spot, class: spent.name, direction, fits }]),
  );
</script>

<div class="grid" style:--column="13rem">
  <Choose
    always
    label="Class"
    options={classes.map(({ name, level }) => ({ id: name, name: `${name} ${level}` }))}
    bind:value={() => spent?.name, (name) => (className = name)}
  />
  <Choose
    label="Spend it on"
    options={spots.map((each, id) => ({ id, name: spotName(result, each, names) }))}
    bind:value={place}
  />
</div>
<Segmented
  hideLabel
  label="Direction"
  options={DIRECTIONS}
  value={direction}
  onchange={(to) => (chosenDirection = to)}
/>
<Toggle
  label="The class fits what is happening"
  help={spent?.others
    ? 'Others is never doubled.'
    : 'That doubles it. The GM or a vote can overrule you.'}
  disabled={spent?.others}
  checked={fits && !spent?.others}
  onchange={(to) => (fits = to)}
/>
{#if offer}<OfferButton offer={{ ...offer, by }} explained />{/if}

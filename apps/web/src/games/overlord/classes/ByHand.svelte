<!-- @component Picks any class, and any number of the last result to spend it on. -->
<script lang="ts">
  import { involvedIn, namesOf, spotName, type Result } from '@roundkeeper/rules/games/overlord';
  import Segmented from '../../../ui/Segmented.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import Choose from '../Choose.svelte';
  import { useOverlord } from '../table.ts';
  import type { HandPick } from './hand-pick.svelte.ts';

  let { pick, result }: { pick: HandPick; result: Result } = $props();

  const DIRECTIONS = [
    { value: 'lower', label: 'Lower it' },
    { value: 'raise', label: 'Raise it' },
  ] as const;

  const table = useOverlord();
  const { classes, spent, spots } = $derived(pick);
  const names = $derived(namesOf(table.view, involvedIn(result)));
</script>

<div class="grid" style:--column="13rem">
  <Choose
    always
    label="Class"
    options={classes.map(({ name, level }) => ({ id: name, name: `${name} ${level}` }))}
    bind:value={() => spent?.name, (name) => (pick.className = name)}
  />
  <Choose
    label="Spend it on"
    options={spots.map((each, id) => ({ id, name: spotName(result, each, names) }))}
    bind:value={() => pick.place, (place) => pick.moveTo(place)}
  />
</div>
<Segmented
  hideLabel
  label="Direction"
  options={DIRECTIONS}
  value={pick.direction}
  onchange={(to) => (pick.chosenDirection = to)}
/>
<Toggle
  label="The class fits what is happening"
  help={spent?.others
    ? 'Others is never doubled.'
    : 'That doubles it. The GM or a vote can overrule you.'}
  disabled={spent?.others}
  checked={pick.fits && !spent?.others}
  onchange={(to) => (pick.fits = to)}
/>

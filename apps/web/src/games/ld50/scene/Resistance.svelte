<script lang="ts">
  import { HIGHEST_NUMBER, type Obstacle } from '@roundkeeper/rules/ld50';
  import DraftNumber from '../../../ui/DraftNumber.svelte';
  import Choices from '../Choices.svelte';
  import { useLd50 } from '../table.ts';

  interface Props {
    obstacle: Obstacle;
    dc: number;
    onchange: (dc: number) => void;
  }

  let { obstacle, dc, onchange }: Props = $props();

  const table = useLd50();
  const options = $derived(
    table.view.tables.resistances.map((row) => ({
      value: row.dc,
      label: row.name,
      note: String(row.dc),
    })),
  );
  const fix = () => table.send({ type: 'obstacle.fix', dc: obstacle.fixed ? null : dc });
</script>

<Choices
  label="Resistance"
  help={obstacle.fixed ? 'fixed by a ruling' : 'how hard: the DC to reach'}
  {options}
  value={dc}
  {onchange}
  disabled={obstacle.fixed}
>
  <span class="row nowrap">
    <span class="label" aria-hidden="true">DC</span>
    <DraftNumber label="DC" value={dc} min={1} max={HIGHEST_NUMBER} oncommit={onchange} />
  </span>
</Choices>
{#if table.viewer.gm || obstacle.fixed}
  <div>
    <button type="button" class="btn small" onclick={fix}>
      {obstacle.fixed ? 'Open the resistance again' : `Fix it at DC ${dc} for the players`}
    </button>
  </div>
{/if}

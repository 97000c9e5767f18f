<script lang="ts">
  import { HIGHEST_NUMBER, type Obstacle } from '@roundkeeper/rules/games/ld50';
  import DraftNumber from '../../../ui/DraftNumber.svelte';
  import { fieldsAreValid } from '../../../ui/validity.ts';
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
  let typed: { reset(): void };

  function choose(listed: number) {
    typed.reset();
    onchange(listed);
  }

  /** It is no submit button, since the form that it stands in is sent by the roll. */
  function fix({ currentTarget }: { currentTarget: HTMLButtonElement }) {
    if (obstacle.fixed) void table.send({ type: 'obstacle.fix', dc: null });
    else if (fieldsAreValid(currentTarget.form)) void table.send({ type: 'obstacle.fix', dc });
  }
</script>

<Choices
  label="Resistance"
  help={obstacle.fixed ? 'fixed by a ruling' : 'how hard: the DC to reach'}
  {options}
  value={dc}
  onchange={choose}
  disabled={obstacle.fixed}
>
  <span class="row nowrap">
    <span class="label" aria-hidden="true">DC</span>
    <DraftNumber
      bind:this={typed}
      eager
      label="DC"
      value={dc}
      min={1}
      max={HIGHEST_NUMBER}
      oncommit={onchange}
    />
  </span>
</Choices>
{#if table.viewer.gm || obstacle.fixed}
  <div>
    <button type="button" class="btn small" onclick={fix}>
      {obstacle.fixed ? 'Open the resistance again' : `Fix it at DC ${dc} for the players`}
    </button>
  </div>
{/if}

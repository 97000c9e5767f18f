<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { HIGHEST_NUMBER, pairName, samePair, type Training } from '@roundkeeper/rules/games/ld50';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useLd50 } from '../table.ts';

  let { training = $bindable() }: { training: Training } = $props();

  const table = useLd50();
  const { actions, approaches } = $derived(table.view.tables);

  /** A pair keeps its words even if the tables have since lost them. */
  const including = (word: string, words: string[]) => new Set([...words, word]);

  function add() {
    const pairs = actions.flatMap((action) => approaches.map((approach) => ({ action, approach })));
    const untrained = pairs.find((pair) => !training.some((row) => samePair(row, pair)));
    if (untrained) training.push({ ...untrained, level: 1 });
  }

  /** Only the higher of two levels in one pair would count. */
  function repeated(pair: Training[number], index: number): string {
    const above = training.slice(0, index).some((row) => row.level > 0 && samePair(row, pair));
    return above && pair.level > 0 ? `${pairName(pair)} is here twice.` : '';
  }
</script>

<fieldset class="stack">
  <legend>Training <span class="muted">adds its level to one Action and Approach</span></legend>
  {#each training as pair, index (pair)}
    <div class="row">
      <select aria-label="Approach of training {index + 1}" bind:value={pair.approach}>
        {#each including(pair.approach, approaches) as word (word)}
          <option value={word}>{word}</option>
        {/each}
      </select>
      <select
        aria-label="Action of training {index + 1}"
        bind:value={pair.action}
        {@attach (select) => select.setCustomValidity(repeated(pair, index))}
      >
        {#each including(pair.action, actions) as word (word)}
          <option value={word}>{word}</option>
        {/each}
      </select>
      <Stepper
        label="Level of training {index + 1}"
        hideLabel
        max={HIGHEST_NUMBER}
        bind:value={pair.level}
      />
    </div>
  {/each}
  <div><button type="button" class="btn small" onclick={add}><Plus /> Training</button></div>
</fieldset>

<style>
  select {
    flex: 1 1 7rem;
    width: auto;
  }
</style>

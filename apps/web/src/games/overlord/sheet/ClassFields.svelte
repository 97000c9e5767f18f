<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    KNACK_NAMES,
    KNACKS,
    OVERLORD_LIMITS,
    type NamedClass,
  } from '@roundkeeper/rules/games/overlord';
  import RemoveButton from '../../../ui/RemoveButton.svelte';
  import Stepper from '../../../ui/Stepper.svelte';

  interface Props {
    kind: 'Racial' | 'Job';
    classes: NamedClass[];
    others: number;
  }

  let { kind, classes = $bindable(), others = $bindable() }: Props = $props();
</script>

<section class="stack">
  <h3 class="eyebrow">{kind} classes</h3>
  {#each classes as row, index (row)}
    {const label = $derived(`${kind} class ${index + 1}`)}
    <div class="row class">
      <input aria-label={label} placeholder="Name" maxlength={LIMITS.name} bind:value={row.name} />
      <Stepper
        hideLabel
        label="{label} level"
        min={1}
        max={OVERLORD_LIMITS.sheetNumber}
        bind:value={row.level}
      />
      <select aria-label="{label} fits" bind:value={row.knack}>
        <option value={undefined}>Doubled when I say it fits</option>
        {#each KNACKS as knack (knack)}
          <option value={knack}>Doubled for {KNACK_NAMES[knack]}</option>
        {/each}
      </select>
      <RemoveButton name={row.name || label} onclick={() => classes.splice(index, 1)} />
    </div>
  {/each}
  <div class="row spread">
    <button
      type="button"
      class="btn small"
      disabled={classes.length >= OVERLORD_LIMITS.sheetRows}
      onclick={() => classes.push({ name: '', level: 5 })}
    >
      <Plus /> Add a {kind.toLowerCase()} class
    </button>
    <Stepper label="{kind} Others" max={OVERLORD_LIMITS.sheetNumber} bind:value={others} />
  </div>
</section>

<style>
  .class {
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }

  input {
    flex: 1 1 7rem;
    width: 0;
  }

  select {
    flex: 1 1 10rem;
    width: 0;
  }
</style>

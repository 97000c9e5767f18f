<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import { HIGHEST_NUMBER, NEW_BOON, type AspectSheet } from '@roundkeeper/rules/games/ld50';
  import Field from '../../../ui/Field.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Toggle from '../../../ui/Toggle.svelte';

  interface Props {
    aspect: AspectSheet;
    label: string;
    /** It is the only aspect in its form: it takes the focus, has to be named and shows everything. */
    focus?: boolean;
  }

  let { aspect = $bindable(), label, focus = false }: Props = $props();
</script>

<div class="stack">
  <Field {label}>
    <input
      bind:value={aspect.name}
      required={focus}
      maxlength={LIMITS.name}
      autocomplete="off"
      {@attach (input) => void (focus && input.focus())}
    />
  </Field>
  {#if aspect.modifier !== 'scaling'}
    <Stepper
      label="Modifier"
      min={-HIGHEST_NUMBER}
      max={HIGHEST_NUMBER}
      bind:value={aspect.modifier}
    />
  {/if}
  <details open={focus}>
    <summary class="muted"><small>Scaling, daily uses and wounds</small></summary>
    <div class="stack">
      <Toggle
        label="Scales with the obstacle"
        help="Worth half the DC. Only one such aspect counts on a roll."
        checked={aspect.modifier === 'scaling'}
        onchange={(scales) => (aspect.modifier = scales ? 'scaling' : NEW_BOON)}
      />
      <Stepper
        label="Uses a day (0 for no limit)"
        max={HIGHEST_NUMBER}
        value={aspect.usesPerDay ?? 0}
        onchange={(uses) => (aspect.usesPerDay = uses || undefined)}
      />
      <Toggle
        label="Stops CTD from falling"
        help="Until it is treated."
        checked={aspect.holdsCtd ?? false}
        onchange={(holds) => (aspect.holdsCtd = holds || undefined)}
      />
      <Toggle
        label="Bleeds"
        help="Adds 1 to CTD on every attempt, until it is treated."
        checked={aspect.bleeds ?? false}
        onchange={(bleeds) => (aspect.bleeds = bleeds || undefined)}
      />
    </div>
  </details>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }

  summary {
    padding-block: var(--space-1);
  }
</style>

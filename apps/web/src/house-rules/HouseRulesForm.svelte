<script lang="ts">
  import type { Game, HouseRules, Preset, RuleValue } from '@roundkeeper/rules';
  import Field from '../ui/Field.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import Toggle from '../ui/Toggle.svelte';

  interface Props {
    game: Game;
    rules: HouseRules;
    onchange: (rules: HouseRules) => void;
  }

  let { game, rules, onchange }: Props = $props();

  const rulesOf = (preset: Preset<HouseRules>) => game.schemas.rules.parse(preset.rules);
  const inForce = (preset: Preset<HouseRules>) =>
    Object.entries(rulesOf(preset)).every(([key, value]) => rules[key] === value);
  const set = (key: string, value: RuleValue) => onchange({ ...rules, [key]: value });
</script>

<div class="stack" style:--gap="var(--space-4)">
  <div class="grid" style:--column="11rem" role="group" aria-label="Presets">
    {#each game.presets as preset (preset.name)}
      <button
        type="button"
        class="card stack"
        aria-pressed={inForce(preset)}
        onclick={() => onchange(rulesOf(preset))}
      >
        <span class="heading">{preset.name}</span>
        <small class="muted">{preset.help}</small>
      </button>
    {/each}
  </div>

  {#each Object.entries(game.switches) as [key, rule] (key)}
    {#if rule.kind === 'toggle'}
      <Toggle
        label={rule.label}
        help={rule.help}
        checked={rules[key] === true}
        onchange={(on) => set(key, on)}
      />
    {:else if rule.kind === 'choice'}
      <Field label={rule.label} help={rule.help}>
        <select value={rules[key]} onchange={(event) => set(key, event.currentTarget.value)}>
          {#each rule.choices as { value, label } (value)}<option {value}>{label}</option>{/each}
        </select>
      </Field>
    {:else}
      <div>
        <Stepper
          label={rule.label}
          value={Number(rules[key])}
          min={rule.min}
          max={rule.max}
          onchange={(value) => set(key, value)}
        />
        <small class="muted">{rule.help}</small>
      </div>
    {/if}
  {/each}
</div>

<style>
  .card {
    --gap: var(--space-1);

    padding: var(--space-3);
  }
</style>

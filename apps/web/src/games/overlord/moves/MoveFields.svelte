<!-- @component All of a custom move but its price. -->
<script lang="ts">
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    ARCHETYPES,
    ATTACK_STATS,
    BUILDS,
    describeMove,
    OVERLORD_LIMITS,
    REACH,
    REACHES,
    STAT_NAMES,
    type Stat,
  } from '@roundkeeper/rules/games/overlord';
  import Field from '../../../ui/Field.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Choose from '../Choose.svelte';
  import EffectFields from './EffectFields.svelte';
  import { moveOf, type Invention } from './invention.ts';

  let { invention = $bindable() }: { invention: Invention } = $props();

  const KINDS = [
    { value: 'attack', label: 'Attack' },
    { value: 'action', label: 'Special action' },
    { value: 'summon', label: 'Summon' },
  ] as const;

  const { kind, creature } = $derived(invention);

  const stats = <Id extends Stat>(ids: readonly Id[]) =>
    ids.map((id) => ({ id, name: STAT_NAMES[id] }));
</script>

<Field label="Name of the move">
  <input maxlength={LIMITS.name} bind:value={invention.name} />
</Field>
<Segmented label="Kind" options={KINDS} bind:value={invention.kind} />

{#if kind === 'attack'}
  <div class="grid" style:--column="8.5rem">
    <Choose label="Attacks with" options={stats(ATTACK_STATS)} bind:value={invention.strike.stat} />
    <Choose
      label="Reaches"
      options={REACHES.map((id) => ({ id, name: REACH[id].name }))}
      bind:value={invention.strike.reach}
    />
    <Choose
      label="Avoided with"
      options={[{ id: undefined, name: 'Evasion' }, ...stats(['resistance'])]}
      bind:value={invention.strike.avoid}
    />
    <Choose
      label="Soaked by"
      options={[{ id: undefined, name: 'The usual' }, ...stats(['physDef', 'magDef'])]}
      bind:value={invention.strike.defence}
    />
  </div>
{/if}
{#if kind === 'summon'}
  <Field label="Name of the creature">
    <input maxlength={LIMITS.name} bind:value={invention.creature.name} />
  </Field>
  <Choose
    label="Build"
    help={BUILDS[creature.archetype].help}
    options={ARCHETYPES.map((id) => ({ id, name: BUILDS[id].name }))}
    bind:value={invention.creature.archetype}
  />
  <Stepper
    label="Level"
    min={1}
    max={OVERLORD_LIMITS.sheetNumber}
    step={5}
    bind:value={invention.creature.level}
  />
{:else}
  <EffectFields bind:effect={invention.effect} help="Leave it empty for none." />
{/if}

<p class="notice">{describeMove(moveOf(invention))}.</p>

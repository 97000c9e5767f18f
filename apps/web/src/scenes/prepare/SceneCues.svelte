<!-- @component The check and the loot of a scene. Each is only a button until it is wanted. -->
<script lang="ts">
  import Gift from '@lucide/svelte/icons/gift';
  import Target from '@lucide/svelte/icons/target';
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '@roundkeeper/protocol';
  import type { ScenePlan } from '@roundkeeper/rules/table';
  import RewardFields from '../../campaign/RewardFields.svelte';
  import { useArena } from '../../fight/context.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  let { plan = $bindable() }: { plan: ScenePlan } = $props();

  const { usual, loadFields } = useArena().screens.checkTerms;
</script>

{#snippet heading(title: string, part: 'check' | 'loot')}
  <div class="row spread">
    <h3 class="eyebrow">{title}</h3>
    <button
      type="button"
      class="btn ghost icon small"
      aria-label="Remove the {part}"
      onclick={() => (plan[part] = undefined)}
    >
      <X />
    </button>
  </div>
{/snippet}

{#if plan.check}
  <section class="card stack" aria-label="Check">
    {@render heading('Check', 'check')}
    <Field label="The task">
      <input bind:value={plan.check.task} maxlength={LIMITS.line} required />
    </Field>
    <Lazy load={loadFields}>
      {#snippet children(Terms)}
        <Terms
          bind:terms={
            () => plan.check ?? usual,
            (terms) => (plan.check = { ...terms, task: plan.check?.task ?? '' })
          }
        />
      {/snippet}
    </Lazy>
  </section>
{/if}

{#if plan.loot}
  <section class="card stack" aria-label="Loot">
    {@render heading('Loot', 'loot')}
    <RewardFields bind:reward={plan.loot} />
  </section>
{/if}

{#if !plan.check || !plan.loot}
  <div class="row">
    {#if !plan.check}
      <button type="button" class="btn small" onclick={() => (plan.check = { task: '', ...usual })}>
        <Target /> Add a check
      </button>
    {/if}
    {#if !plan.loot}
      <button
        type="button"
        class="btn small"
        onclick={() => (plan.loot = { items: [{ name: '', count: 1 }], coins: 0 })}
      >
        <Gift /> Add loot
      </button>
    {/if}
  </div>
{/if}

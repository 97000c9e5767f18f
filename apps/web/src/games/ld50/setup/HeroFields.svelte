<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS } from '@roundkeeper/protocol';
  import { LD50_LIMITS, NEW_BOON, type HeroSheet } from '@roundkeeper/rules/games/ld50';
  import Field from '../../../ui/Field.svelte';
  import AspectFields from '../party/AspectFields.svelte';
  import TrainingFields from './TrainingFields.svelte';

  let { hero = $bindable() }: { hero: HeroSheet } = $props();
</script>

<Field label="Hero’s name">
  <input required maxlength={LIMITS.name} autocomplete="off" bind:value={hero.name} />
</Field>
<Field label="Who they are" help="A few words: “a ferryman who cannot swim”.">
  <input maxlength={LIMITS.line} autocomplete="off" bind:value={hero.description} />
</Field>

<p class="muted">
  <small>
    Aspects are strengths and weaknesses, in your own words. Each adds its modifier to a roll where
    it applies. One left unnamed is dropped.
  </small>
</p>
<div class="grid">
  {#each hero.aspects as aspect, index (aspect)}
    <div class="card">
      <AspectFields
        label="Aspect {index + 1}: a {Number(aspect.modifier) < 0 ? 'weakness' : 'strength'}"
        bind:aspect={() => aspect, (changed) => (hero.aspects[index] = changed)}
      />
    </div>
  {/each}
</div>
<div>
  <button
    type="button"
    class="btn small"
    disabled={hero.aspects.length >= LD50_LIMITS.aspects}
    onclick={() => hero.aspects.push({ name: '', modifier: NEW_BOON })}
  >
    <Plus /> Another aspect
  </button>
</div>
<TrainingFields bind:training={hero.training} />

<style>
  .grid {
    --column: 16rem;

    align-items: start;
  }

  .card {
    padding: var(--space-3);
  }
</style>

<script lang="ts">
  import { pairName, type Attempt } from '@roundkeeper/rules/games/ld50';
  import Die from '../../../dice/Die.svelte';

  let { attempt }: { attempt: Attempt } = $props();
</script>

<div class="row nowrap">
  <Die sides={20} text={String(attempt.die)} order={0} />
  <div class="grow">
    <p class="heading">The die shows {attempt.die}</p>
    <p class="muted">
      <small>
        {attempt.name} tries to {pairName(attempt)}, needing {attempt.dc} or more in all, with INSPIRATION
        in hand. Nothing has happened yet.
      </small>
    </p>
  </div>
</div>

<style>
  .row {
    --die: 4.5rem;
    --gap: var(--space-4);
  }

  .heading {
    font-size: var(--text-lg);
  }
</style>

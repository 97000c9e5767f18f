<!-- @component The training that a failure lets its hero take. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { controls } from '@roundkeeper/rules';
  import {
    lessonOf,
    pairName,
    signed,
    type Outcome,
    type Story,
  } from '@roundkeeper/rules/games/ld50';
  import { useLd50 } from '../table.ts';

  let { story, outcome }: { story: Story; outcome: Outcome } = $props();

  const table = useLd50();
  const by = $derived(outcome.attempt.by);
  const hero = $derived(table.view.characters[by]);
  const lesson = $derived(lessonOf(story, table.view.rules));
</script>

{#if lesson && hero && controls(table.viewer, hero)}
  <div class="row">
    <button
      type="button"
      class="btn"
      disabled={lesson.barred !== undefined}
      onclick={() => table.send({ type: 'training.raise', by })}
    >
      <GraduationCap />
      Train {pairName(lesson)} to {signed(lesson.level)},
      {lesson.cost === 0 ? 'free' : `for ${lesson.cost} XP`}
    </button>
    {#if lesson.barred}<small class="muted">{lesson.barred.message}</small>{/if}
  </div>
{/if}

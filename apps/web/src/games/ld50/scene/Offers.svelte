<!-- @component What the last roll lets its hero write down or learn. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { LIMITS } from '@roundkeeper/protocol';
  import { controls } from '@roundkeeper/rules';
  import {
    aspectOnOffer,
    effectOf,
    lessonOf,
    pairName,
    signed,
    type Outcome,
    type Story,
  } from '@roundkeeper/rules/ld50';
  import { useLd50 } from '../table.ts';

  let { story, outcome }: { story: Story; outcome: Outcome } = $props();

  const table = useLd50();
  const by = $derived(outcome.attempt.by);
  const hero = $derived(table.view.characters[by]);
  const aspect = $derived(aspectOnOffer(story));
  const lesson = $derived(lessonOf(story, table.view.rules));
  let name = $state('');

  async function note(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send({ type: 'outcome.note', by, name: name.trim() || undefined })) name = '';
  }
</script>

{#if hero && controls(table.viewer, hero)}
  {#if aspect}
    <form class="row" onsubmit={note}>
      <input
        aria-label="Name the aspect"
        placeholder={aspect.name}
        maxlength={LIMITS.name}
        autocomplete="off"
        bind:value={name}
      />
      <button class="btn"><Feather /> Keep as an aspect, {effectOf(aspect)}</button>
    </form>
  {/if}
  {#if lesson}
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
      {#if lesson.barred}<small class="muted">{lesson.barred}</small>{/if}
    </div>
  {/if}
{/if}

<style>
  input {
    flex: 1 1 11rem;
    width: auto;
  }
</style>

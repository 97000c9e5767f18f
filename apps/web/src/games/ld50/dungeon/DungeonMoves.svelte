<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import { leadOf, openTopics, type Dungeon, type Story } from '@roundkeeper/rules/games/ld50';
  import WhatHappens from '../book/WhatHappens.svelte';
  import Answer from '../oracle/Answer.svelte';
  import { Likelihood } from '../oracle/likelihood.svelte.ts';
  import LikelihoodField from '../oracle/LikelihoodField.svelte';
  import Reroll from '../scene/Reroll.svelte';
  import { useLd50 } from '../table.ts';

  let { story, dungeon }: { story: Story; dungeon: Dungeon } = $props();

  const table = useLd50();
  const likelihood = new Likelihood();
  const lead = $derived(leadOf(table.view));
  const topics = $derived(openTopics(dungeon));

  const QUESTIONS = {
    monster: 'A monster?',
    trap: 'A trap?',
    treasure: 'Treasure?',
    shortcut: 'A way back?',
  };
</script>

{#snippet move(
  type: 'dungeon.study' | 'dungeon.desist' | 'dungeon.leave',
  by: string,
  label: string,
)}
  <button type="button" class="btn small" onclick={() => table.send({ type, by })}>{label}</button>
{/snippet}

{#if !story.pending}
  {#if topics.length > 0}
    <fieldset>
      <legend>Ask the Oracle about this room</legend>
      <div class="row questions">
        <div class="likelihood"><LikelihoodField {likelihood} /></div>
        {#each topics as topic (topic)}
          <button
            type="button"
            class="btn"
            onclick={() =>
              table.send({ type: 'dungeon.ask', topic, likelihood: likelihood.row.name })}
          >
            {QUESTIONS[topic]}
          </button>
        {/each}
      </div>
    </fieldset>
  {/if}
  {#if story.answer?.about?.room === dungeon.rooms.length - 1}
    <div class="echo stack">
      <Answer answer={story.answer}><Reroll on="oracle" die={story.answer} /></Answer>
      <WhatHappens after="answer" />
    </div>
  {/if}
  {#if lead && controls(table.viewer, lead)}
    <div class="row ways">
      {#if story.obstacle?.kind === 'dwellers'}
        {@render move('dungeon.desist', lead.id, 'Give up learning who lives here')}
      {:else if !story.obstacle}
        {#if dungeon.page === null}
          {@render move('dungeon.study', lead.id, 'Learn who lives here')}
        {/if}
        {@render move('dungeon.leave', lead.id, 'Leave the dungeon')}
      {/if}
    </div>
  {/if}
{/if}

<style>
  legend {
    margin-bottom: var(--space-1);
    color: var(--accent);
  }

  /* A wide screen has the Oracle's own card in view. */
  @container (min-width: 46rem) {
    .echo {
      display: none;
    }
  }

  .questions {
    align-items: end;
  }

  @container (width < 30rem) {
    .likelihood {
      flex-basis: 100%;
    }

    :is(.questions, .ways) > .btn {
      flex: 1 1 auto;
      padding-inline: var(--space-2);
    }
  }
</style>

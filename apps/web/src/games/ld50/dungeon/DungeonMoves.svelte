<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import { leadOf, openTopics, type Dungeon, type Story } from '@roundkeeper/rules/games/ld50';
  import { tick } from 'svelte';
  import WhatHappens from '../book/WhatHappens.svelte';
  import Answer from '../oracle/Answer.svelte';
  import { Likelihood } from '../oracle/likelihood.svelte.ts';
  import LikelihoodField from '../oracle/LikelihoodField.svelte';
  import Reroll from '../scene/Reroll.svelte';
  import { useLd50 } from '../table.ts';

  interface Props {
    story: Story;
    dungeon: Dungeon;
    /** The hero has made a move that changes the scene. */
    onmoved: () => void;
  }

  let { story, dungeon, onmoved }: Props = $props();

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

  let echo = $state<HTMLElement>();

  async function ask(topic: keyof typeof QUESTIONS, button: HTMLElement) {
    const card = button.closest('section');
    if (!(await table.send({ type: 'dungeon.ask', topic, likelihood: likelihood.row.name })))
      return;

    // A question that is answered loses its button.
    await tick();
    (card?.querySelector<HTMLElement>('.questions > button') ?? card)?.focus({
      preventScroll: true,
    });
    echo?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }

  async function move(type: 'dungeon.study' | 'dungeon.leave', by: string) {
    if (await table.send({ type, by })) onmoved();
  }
</script>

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
            onclick={({ currentTarget }) => ask(topic, currentTarget)}
          >
            {QUESTIONS[topic]}
          </button>
        {/each}
      </div>
    </fieldset>
  {/if}
  {#if story.answer?.about?.room === dungeon.rooms.length - 1}
    <div class="echo stack" bind:this={echo}>
      <Answer answer={story.answer}><Reroll on="oracle" die={story.answer} /></Answer>
      <WhatHappens after="answer" />
    </div>
  {/if}
  {#if lead && controls(table.viewer, lead) && !story.obstacle}
    <div class="row ways">
      {#if dungeon.page === null}
        <button type="button" class="btn small" onclick={() => move('dungeon.study', lead.id)}>
          Learn who lives here
        </button>
      {/if}
      <button type="button" class="btn small" onclick={() => move('dungeon.leave', lead.id)}>
        Leave the dungeon
      </button>
    </div>
  {/if}
{/if}

<style>
  legend {
    margin-bottom: var(--space-1);
    color: var(--accent);
  }

  /* The scene's dock may lie over the foot of the screen. */
  .echo > :global(:first-child) {
    scroll-margin-bottom: 6rem;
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

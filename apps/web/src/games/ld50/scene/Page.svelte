<!-- @component The page that is being written: what just happened, and the one thing to do next. -->
<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import { leadOf, type Story } from '@roundkeeper/rules/games/ld50';
  import Lazy from '../../../ui/Lazy.svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import WhatHappens from '../book/WhatHappens.svelte';
  import Ending from '../graves/Ending.svelte';
  import { useLd50 } from '../table.ts';
  import AspectOffer from './AspectOffer.svelte';
  import { attemptDraft } from './attempt-draft.svelte.ts';
  import AttemptForm from './AttemptForm.svelte';
  import { follows, goTo, turnTo } from './follow.svelte.ts';
  import LessonOffer from './LessonOffer.svelte';
  import NextScene from './NextScene.svelte';
  import Outcome from './Outcome.svelte';
  import ReadPrompts from './ReadPrompts.svelte';
  import Reroll from './Reroll.svelte';
  import RerollChoice from './RerollChoice.svelte';
  import Situation from './Situation.svelte';
  import StepIn from './StepIn.svelte';
  import WaitingDie from './WaitingDie.svelte';

  let { story }: { story: Story } = $props();

  const table = useLd50();
  const words = useOwnWords();
  const attempt = attemptDraft();
  const lead = $derived(leadOf(table.view));
  const myScene = $derived(lead !== undefined && controls(table.viewer, lead));
  const moment = $derived(
    [story.number, story.scene, story.obstacle?.tries, story.pending?.id, story.ending].join(),
  );

  /** The last result is what to write about, until the next scene has opened. */
  const isFresh = $derived((story.outcome?.attempt.scene ?? story.scene) === story.scene);

  let page = $state<HTMLElement>();
  let result = $state<HTMLElement>();
  let situation = $state<HTMLElement>();
  let waitingDie = $state<HTMLElement>();

  function latest() {
    if (story.pending) return waitingDie;
    return story.outcome && isFresh ? result : situation;
  }

  /** Turns to what the hero faces now, after a move that was made outside the page. */
  export function show() {
    goTo(page, situation?.childElementCount ? situation : page);
  }
</script>

<section
  class="card leaf stack"
  aria-label="The scene"
  tabindex="-1"
  bind:this={page}
  {@attach follows(() => moment, latest)}
>
  {#if story.outcome}
    <div bind:this={result}>
      <Outcome outcome={story.outcome}>
        {#snippet reroll(omen)}<Reroll on="omen" die={omen} />{/snippet}
        {#if isFresh || words.sequels.attempt.text}
          <WhatHappens
            after="attempt"
            onwritten={() => story.obstacle && turnTo(result?.nextElementSibling)}
          />
        {/if}
      </Outcome>
    </div>
  {/if}

  {#if story.ending}
    <Ending {story} editable />
    <Lazy load={() => import('../graves/Afterword.svelte')}>
      {#snippet children(Afterword)}<Afterword />{/snippet}
    </Lazy>
  {:else}
    {#if story.outcome}<LessonOffer {story} outcome={story.outcome} />{/if}
    <AspectOffer {story} />
    <div class="situation stack" bind:this={situation}>
      <Situation {story}>
        {#snippet reroll(prompt, index)}
          <Reroll on={index === 0 ? 'first' : 'second'} die={prompt} />
        {/snippet}
      </Situation>
      {#if lead && myScene && story.obstacle?.kind === 'dwellers' && !story.pending}
        <div>
          <button
            type="button"
            class="btn small"
            onclick={() => table.send({ type: 'dungeon.desist', by: lead.id })}
          >
            Give up learning who lives here
          </button>
        </div>
      {/if}
    </div>

    {#if story.pending}
      <div bind:this={waitingDie}><WaitingDie attempt={story.pending.attempt} /></div>
      <RerollChoice pending={story.pending} />
    {:else if !myScene}
      <StepIn {lead} />
    {/if}

    {#if lead}
      <!-- Hidden, not removed, so that nothing typed is lost while a die or another hero waits. -->
      <div class="moves" hidden={!myScene || story.pending !== null}>
        {#if story.obstacle}
          <AttemptForm {story} obstacle={story.obstacle} hero={lead} bind:choices={attempt.value} />
        {:else if story.prompts.length > 0}
          <ReadPrompts {story} hero={lead} />
        {:else}
          <NextScene {story} hero={lead} />
        {/if}
      </div>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: var(--space-4);

    outline: none;
  }

  section,
  section > :global(*) {
    scroll-margin-top: var(--space-2);
  }

  /* Whatever takes the focus has to clear the dock. */
  section :global(:is(input, textarea, button):not(.dock *)) {
    scroll-margin-bottom: 9rem;
  }

  .situation:not(:has(:global(*))) {
    display: none;
  }

  /* A dock sticks only within its parent's box, which has to be the whole page. */
  .moves:not([hidden]),
  .moves > :global(form) {
    display: contents;
  }
</style>

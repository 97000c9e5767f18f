<!-- @component The page that is being written: what just happened, and the one thing to do next. -->
<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import { leadOf, type Story } from '@roundkeeper/rules/games/ld50';
  import Afterword from '../graves/Afterword.svelte';
  import Ending from '../graves/Ending.svelte';
  import { useLd50 } from '../table.ts';
  import AspectOffer from './AspectOffer.svelte';
  import { attemptDraft } from './attempt-draft.svelte.ts';
  import AttemptForm from './AttemptForm.svelte';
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
  const attempt = attemptDraft();
  const lead = $derived(leadOf(table.view));
  const myScene = $derived(lead !== undefined && controls(table.viewer, lead));
  const moment = $derived(
    [story.number, story.scene, story.obstacle?.tries, story.pending?.id, story.ending].join(),
  );

  /** A move here takes its own button away, so the focus goes to the top of what it led to. */
  function follow(page: HTMLElement) {
    let moved = false;
    page.addEventListener('click', ({ target }) => {
      moved = target instanceof Element && target.closest('button') !== null;
    });

    $effect(() => {
      void moment;
      if (moved && !document.activeElement?.matches('textarea, :modal *')) {
        page.focus({ preventScroll: true });
        page.scrollIntoView({
          block: page.getBoundingClientRect().top < 100 ? 'start' : 'nearest',
        });
      }
      moved = false;
    });
  }
</script>

<section class="card leaf stack" aria-label="The scene" tabindex="-1" {@attach follow}>
  {#if story.outcome}
    <Outcome outcome={story.outcome}>
      {#snippet reroll(omen)}<Reroll on="omen" die={omen} />{/snippet}
      {#if !story.ending}<LessonOffer {story} outcome={story.outcome} />{/if}
    </Outcome>
  {/if}

  {#if story.ending}
    <Ending {story} editable />
    <Afterword />
  {:else}
    <AspectOffer {story} />
    <Situation {story}>
      {#snippet reroll(prompt, index)}
        <Reroll on={index === 0 ? 'first' : 'second'} die={prompt} />
      {/snippet}
    </Situation>

    {#if story.pending}
      <WaitingDie attempt={story.pending.attempt} />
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
    scroll-margin: var(--space-3);
  }
</style>

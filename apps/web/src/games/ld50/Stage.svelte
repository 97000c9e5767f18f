<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Empty from '../../ui/Empty.svelte';
  import Danger from './danger/Danger.svelte';
  import Tokens from './danger/Tokens.svelte';
  import DungeonCard from './dungeon/DungeonCard.svelte';
  import Ending from './graves/Ending.svelte';
  import Answer from './oracle/Answer.svelte';
  import Party from './party/Party.svelte';
  import Outcome from './scene/Outcome.svelte';
  import Situation from './scene/Situation.svelte';
  import WaitingDie from './scene/WaitingDie.svelte';
  import Spread from './Spread.svelte';
  import { useLd50 } from './table.ts';
  import Title from './Title.svelte';

  const table = useLd50();
  const story = $derived(table.view.story);
</script>

{#if story}
  <Title {story} />
  <Spread>
    {#snippet danger()}<Danger {story}><Tokens {story} /></Danger>{/snippet}
    {#if story.dungeon}<DungeonCard dungeon={story.dungeon} />{/if}
    <section class="card leaf stack" aria-label="The scene">
      {#if story.outcome}<Outcome outcome={story.outcome} />{/if}
      {#if story.ending}
        <Ending {story} />
      {:else}
        <Situation {story} />
        {#if story.pending}<WaitingDie attempt={story.pending.attempt} />{/if}
      {/if}
    </section>
    <Party {story} />
    {#snippet margin()}
      {#if story.answer && !story.ending}
        <section class="card stack" aria-label="The Oracle">
          <h3>The Oracle</h3>
          <Answer answer={story.answer} />
        </section>
      {/if}
    {/snippet}
  </Spread>
{:else}
  <Empty icon={BookOpen} title="The book is still shut" text="The players are choosing a story." />
{/if}

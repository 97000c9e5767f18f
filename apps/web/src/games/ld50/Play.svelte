<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { controls } from '@roundkeeper/rules';
  import { leadOf, living, mayBeginStory, running } from '@roundkeeper/rules/games/ld50';
  import { tick } from 'svelte';
  import { callToAct } from '../../table/call-to-act.svelte.ts';
  import Empty from '../../ui/Empty.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Manuscript from './book/Manuscript.svelte';
  import { OwnWords, provideOwnWords } from './book/own-words.svelte.ts';
  import Danger from './danger/Danger.svelte';
  import Tokens from './danger/Tokens.svelte';
  import { provideShowDungeon } from './dungeon/context.ts';
  import DungeonCard from './dungeon/DungeonCard.svelte';
  import DungeonMoves from './dungeon/DungeonMoves.svelte';
  import { provideAskOracle } from './oracle/context.ts';
  import Oracle from './oracle/Oracle.svelte';
  import Party from './party/Party.svelte';
  import Page from './scene/Page.svelte';
  import Spread from './Spread.svelte';
  import StoryMenu from './StoryMenu.svelte';
  import { useLd50 } from './table.ts';
  import Title from './Title.svelte';

  const table = useLd50();
  const story = $derived(table.view.story);
  const told = $derived(running(table.view) !== undefined);
  const party = $derived(living(table.view));
  const needsHero = $derived(
    told && !table.viewer.gm && !party.some((hero) => controls(table.viewer, hero)),
  );
  /** A player whose hero has just died reads of that first, and then chooses another. */
  const bereaved = $derived(
    table.view.graveyard.some(
      (grave) => grave.story === story?.number && grave.owner === table.viewer.seat,
    ),
  );

  let asking = $state(false);
  let page = $state<ReturnType<typeof Page>>();
  let dungeonCard = $state<ReturnType<typeof DungeonCard>>();

  // On a phone, what a move leads to is seldom in view of its button.
  const showScene = () => void tick().then(() => page?.show());
  const showDungeon = () => void tick().then(() => dungeonCard?.show());

  provideOwnWords(new OwnWords());
  provideAskOracle(() => (asking = true));
  provideShowDungeon(showDungeon);

  callToAct(() => {
    const { seat } = table.viewer;
    const shared = party.some(({ owner }) => owner !== seat);
    return told && shared && leadOf(table.view)?.owner === seat ? 'Your scene' : undefined;
  });
</script>

{#snippet heroPicker()}
  <section class="card stack active" aria-label="Choose your hero">
    <h3>Choose your hero</h3>
    <Lazy load={() => import('./setup/JoinParty.svelte')}>
      {#snippet children(JoinParty)}<JoinParty ondone={showScene} />{/snippet}
    </Lazy>
  </section>
{/snippet}

{#if story}
  <Title {story}>
    {#if !needsHero}<StoryMenu {story} />{/if}
  </Title>
  {#if needsHero && !bereaved}{@render heroPicker()}{/if}
  <Spread>
    {#snippet danger()}<Danger {story}><Tokens {story} editable={told} /></Danger>{/snippet}
    {#if story.dungeon}
      <DungeonCard dungeon={story.dungeon} bind:this={dungeonCard}>
        {#if told}<DungeonMoves {story} dungeon={story.dungeon} onmoved={showScene} />{/if}
      </DungeonCard>
    {/if}
    <Page {story} bind:this={page} />
    {#if needsHero && bereaved}{@render heroPicker()}{/if}
    <Manuscript />
    {#snippet margin()}
      {#if told}<Oracle {story} bind:raised={asking} />{/if}
      <Party {story} editable />
    {/snippet}
  </Spread>
{:else if !mayBeginStory(table.view, table.viewer)}
  <Empty icon={BookOpen} title="The GM is choosing a story">
    You can pick a hero once it begins.
  </Empty>
{:else}
  <header>
    <p class="eyebrow">Once upon a time</p>
    <h2>Which story shall we tell?</h2>
  </header>
  <Lazy load={() => import('./setup/Library.svelte')}>
    {#snippet children(Library)}<Library />{/snippet}
  </Lazy>
{/if}

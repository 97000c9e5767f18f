<!-- @component The ready-made tales, and a blank page for one's own. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import { LIMITS } from '@roundkeeper/protocol';
  import { isSame } from '@roundkeeper/rules';
  import {
    living,
    premiseOf,
    running,
    TALES,
    type HeroSheet,
    type Premise,
    type Tale,
  } from '@roundkeeper/rules/games/ld50';
  import Confirm from '../../../ui/Confirm.svelte';
  import { copyOf } from '../../../ui/draft.svelte.ts';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { passagesSinceOpening } from '../book/read-back.ts';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import { asSheet, BLANK_HERO, finished } from './hero-sheet.ts';
  import HeroFields from './HeroFields.svelte';
  import TaleCard from './TaleCard.svelte';

  let { ondone }: { ondone?: () => void } = $props();

  const table = useLd50();
  /** This seat's hero, if they have just won, or have been carried into a tale that is still unopened. */
  const veteran = $derived.by(() => {
    const { story } = table.view;
    return living(table.view).find(
      ({ owner, joinedIn }) =>
        owner === table.viewer.seat &&
        (story?.ending === 'triumph' || (story?.scene === 0 && joinedIn < story.number)),
    );
  });
  let carries = $state(true);
  let plays = $state(!table.viewer.gm);
  const withHero = $derived(veteran ? !carries : plays);
  let writing = $state(false);
  const written = table.draft<Premise>('story', { title: '', setting: '', opening: '', goal: '' });
  const hero = table.draft('hero', BLANK_HERO);
  /** The ready-made tale that was tapped, while the person is asked whether they meant it. */
  let tapped = $state.raw<Tale>();

  const openingOf = ({ title, setting, opening, goal }: Premise) => ({
    title,
    setting,
    opening,
    goal,
  });

  /** What people wrote for a tale that has had no scene, and that another would simply replace. */
  const atRisk = $derived.by(() => {
    const story = running(table.view);
    if (story?.scene !== 0) return undefined;

    const opening = openingOf(story);
    const isOwn = ![...TALES, ...TALES.map(premiseOf)].some((tale) =>
      isSame(openingOf(tale), opening),
    );
    const ownHero = living(table.view)
      .filter(({ owner }) => withHero && owner === table.viewer.seat)
      .map(asSheet)
      .find((sheet) => !TALES.some((tale) => isSame(tale.hero, sheet)));
    const hasPassages = passagesSinceOpening(table.feed).length > 0;
    if (!isOwn && !ownHero && !hasPassages) return undefined;
    return { title: story.title, opening: isOwn ? opening : undefined, hero: ownHero };
  });

  function send(opening: Premise, sheet: HeroSheet) {
    return table.send({ type: 'story.begin', ...opening, hero: withHero ? sheet : undefined });
  }

  function begun() {
    written.clear();
    if (withHero) hero.clear();
    ondone?.();
  }

  async function begin(tale: Tale) {
    // What is replaced goes back to the blank page, unless something else is being written there.
    if (atRisk?.opening && !written.changed) written.value = atRisk.opening;
    if (atRisk?.hero && !hero.changed) hero.value = copyOf(atRisk.hero);
    if (await send(withHero ? tale : premiseOf(tale), tale.hero)) ondone?.();
  }
</script>

{#if running(table.view)?.scene}
  <p class="notice warn">This closes the present story. It stays in the book.</p>
{:else if atRisk}
  <p class="notice warn">This replaces {atRisk.title}, and what was written for it.</p>
{/if}
{#if veteran}
  <Toggle
    label="Carry {veteran.name} into it"
    help="With their aspects and training. Otherwise a new hero takes their place."
    bind:checked={carries}
  />
{:else if table.viewer.gm}
  <Toggle
    label="I play a hero too"
    help="Otherwise you set the scene, and the players bring the heroes."
    bind:checked={plays}
  />
{/if}

{#if writing}
  <Form
    action="Begin the story"
    onback={() => (writing = false)}
    deliberate
    send={() => send(written.value, finished(copyOf(hero.value)))}
    ondone={begun}
  >
    <Field label="Title">
      <input required maxlength={LIMITS.name} autocomplete="off" bind:value={written.value.title} />
    </Field>
    <Field
      label="Setting"
      help="A world that you know well works best: a fairy tale, a film, your town."
    >
      <textarea
        class="prose"
        required
        rows="2"
        maxlength={LIMITS.message}
        bind:value={written.value.setting}></textarea>
    </Field>
    <Field label="Starting scene" help="Where the hero is when the story opens.">
      <textarea
        class="prose"
        required
        rows="2"
        maxlength={LIMITS.message}
        bind:value={written.value.opening}></textarea>
    </Field>
    <Field label="Goal" help="What the hero sets out to do.">
      <input required maxlength={LIMITS.line} autocomplete="off" bind:value={written.value.goal} />
    </Field>
    {#if withHero}<HeroFields bind:hero={hero.value} />{/if}
  </Form>
{:else}
  <div>
    <button type="button" class="btn primary" onclick={() => (writing = true)}>
      <Feather /> Write my own
    </button>
  </div>
  <div class="grid">
    {#each TALES as tale (tale.title)}<TaleCard
        {tale}
        whole
        heroless={!withHero && veteran !== undefined}
        onclick={() => (atRisk ? (tapped = tale) : begin(tale))}
      />{/each}
  </div>
{/if}

{#if tapped && atRisk}
  {const tale = $derived(tapped)}
  <Confirm
    title="Replace {atRisk.title}?"
    action="Replace it"
    onconfirm={() => begin(tale)}
    onclose={() => (tapped = undefined)}
  >
    {tale.title} takes its place. What was written for {atRisk.title} stays in the feed but not in the
    book, and Undo brings it back.
  </Confirm>
{/if}

<!-- @component The ready-made tales, and a blank page for one's own. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import { LIMITS } from '@roundkeeper/protocol';
  import {
    running,
    TALES,
    type CommandOf,
    type HeroSheet,
    type Tale,
  } from '@roundkeeper/rules/ld50';
  import Field from '../../../ui/Field.svelte';
  import Toggle from '../../../ui/Toggle.svelte';
  import { Draft } from '../book/draft.svelte.ts';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import { HeroDraft } from './hero-draft.svelte.ts';
  import HeroFields from './HeroFields.svelte';
  import TaleCard from './TaleCard.svelte';

  let { ondone }: { ondone?: () => void } = $props();

  const table = useLd50();
  let withHero = $state(!table.viewer.gm);
  let writing = $state(false);
  const title = new Draft('title');
  const setting = new Draft('setting');
  const opening = new Draft('opening');
  const goal = new Draft('first goal');
  const hero = new HeroDraft();
  const written = $derived({
    title: title.text,
    setting: setting.text,
    opening: opening.text,
    goal: goal.text,
  });

  function beginning(tale: Omit<Tale, 'hero'>, sheet: HeroSheet): CommandOf<'story.begin'> {
    return { type: 'story.begin', ...tale, hero: withHero ? sheet : undefined };
  }

  function begun() {
    for (const field of [title, setting, opening, goal]) field.text = '';
    hero.clear();
    ondone?.();
  }

  async function begin(tale: Tale) {
    if (await table.send(beginning(tale, tale.hero))) ondone?.();
  }
</script>

{#if running(table.view)?.scene}
  <p class="notice warn">This closes the present story. It stays in the journal.</p>
{/if}
{#if table.viewer.gm}
  <Toggle
    label="I play a hero too"
    help="Otherwise you set the scene, and the players bring the heroes."
    bind:checked={withHero}
  />
{/if}

{#if writing}
  <Form
    action="Begin the story"
    onback={() => (writing = false)}
    command={() => beginning(written, hero.finished())}
    ondone={begun}
  >
    <Field label="Title">
      <input required maxlength={LIMITS.name} autocomplete="off" bind:value={title.text} />
    </Field>
    <Field
      label="Setting"
      help="A world that you know well works best: a fairy tale, a film, your town."
    >
      <textarea class="prose" required rows="2" maxlength={LIMITS.message} bind:value={setting.text}
      ></textarea>
    </Field>
    <Field label="Starting scene" help="Where the hero is when the story opens.">
      <textarea class="prose" required rows="2" maxlength={LIMITS.message} bind:value={opening.text}
      ></textarea>
    </Field>
    <Field label="Goal" help="What the hero sets out to do.">
      <input required maxlength={LIMITS.line} autocomplete="off" bind:value={goal.text} />
    </Field>
    {#if withHero}<HeroFields bind:hero={hero.sheet} />{/if}
  </Form>
{:else}
  <div>
    <button type="button" class="btn primary" onclick={() => (writing = true)}>
      <Feather /> Write my own
    </button>
  </div>
  <div class="grid">
    {#each TALES as tale (tale.title)}<TaleCard {tale} whole onclick={() => begin(tale)} />{/each}
  </div>
{/if}

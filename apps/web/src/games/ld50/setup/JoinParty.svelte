<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import { living, TALES, type HeroSheet } from '@roundkeeper/rules/ld50';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import { HeroDraft } from './hero-draft.svelte.ts';
  import HeroFields from './HeroFields.svelte';
  import TaleCard from './TaleCard.svelte';

  let { ondone }: { ondone?: () => void } = $props();

  const table = useLd50();
  const taken = $derived.by(() => {
    const { story, graveyard } = table.view;
    const fallen = graveyard.filter((grave) => grave.story === story?.number);
    return [...living(table.view), ...fallen].map(({ name }) => name);
  });
  let writing = $state(false);
  const draft = new HeroDraft();

  function joined() {
    draft.clear();
    ondone?.();
  }

  async function join(hero: HeroSheet) {
    if (await table.send({ type: 'hero.join', hero })) ondone?.();
  }
</script>

{#if writing}
  <Form
    action="Join the party"
    onback={() => (writing = false)}
    command={() => ({ type: 'hero.join', hero: draft.finished() })}
    ondone={joined}
  >
    <HeroFields bind:hero={draft.sheet} />
  </Form>
{:else}
  <div>
    <button type="button" class="btn" onclick={() => (writing = true)}>
      <Feather /> Write my own hero
    </button>
  </div>
  <div class="grid">
    {#each TALES.filter(({ hero }) => !taken.includes(hero.name)) as tale (tale.title)}
      <TaleCard {tale} onclick={() => join(tale.hero)} />
    {/each}
  </div>
{/if}

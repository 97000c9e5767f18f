<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import { living, TALES, type HeroSheet } from '@roundkeeper/rules/games/ld50';
  import { copyOf } from '../../../ui/draft.svelte.ts';
  import Form from '../Form.svelte';
  import { useLd50 } from '../table.ts';
  import { BLANK_HERO, finished } from './hero-sheet.ts';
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
  const draft = table.draft('hero', BLANK_HERO);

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
    deliberate
    send={() => table.send({ type: 'hero.join', hero: finished(copyOf(draft.value)) })}
    ondone={joined}
  >
    <HeroFields bind:hero={draft.value} />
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

<!-- @component Writes down a boon or a complication. A half-typed one outlives its scene. -->
<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import { LIMITS } from '@roundkeeper/protocol';
  import { controls } from '@roundkeeper/rules';
  import { aspectOnOffer, effectOf, living, type Story } from '@roundkeeper/rules/games/ld50';
  import { untrack } from 'svelte';
  import { useOwnWords } from '../book/own-words.svelte.ts';
  import { useLd50 } from '../table.ts';

  let { story }: { story: Story } = $props();

  const table = useLd50();
  const present = $derived.by(() => {
    const hero = living(table.view).find(({ id }) => id === story.outcome?.attempt.by);
    const aspect = aspectOnOffer(story);
    return hero && aspect && controls(table.viewer, hero) ? { by: hero.id, aspect } : undefined;
  });

  const words = useOwnWords();
  /** The name, with the offer that it was begun for. */
  const draft = table.draft<{ name: string; begun?: typeof present }>('outcome', { name: '' });
  const { name, begun } = $derived(draft.value);
  const offer = $derived(begun ?? present);

  function write(typed: string) {
    draft.value = { name: typed, begun: typed.trim() === '' ? undefined : offer };
  }

  // With its hero gone, it can no longer become an aspect.
  $effect(() => {
    if (!begun || living(table.view).some(({ id }) => id === begun.by)) return;
    untrack(() => words.rescue(name));
    draft.clear();
  });

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!offer) return;

    const { by, aspect } = offer;
    const stands = present?.by === by && present.aspect.name === aspect.name;
    const written = await table.send(
      stands
        ? { type: 'outcome.note', by, name: name.trim() || undefined }
        : { type: 'aspect.write', character: by, aspect: { ...aspect, name } },
    );
    if (written) draft.clear();
  }
</script>

{#if offer}
  <form class="row" {onsubmit}>
    <input
      aria-label="Name the aspect"
      placeholder={offer.aspect.name}
      maxlength={LIMITS.name}
      autocomplete="off"
      bind:value={() => name, write}
    />
    <button class="btn"><Feather /> Keep as an aspect, {effectOf(offer.aspect)}</button>
  </form>
{/if}

<style>
  input {
    flex: 1 1 11rem;
    width: auto;
  }
</style>

<script lang="ts">
  import Skull from '@lucide/svelte/icons/skull';
  import { LIMITS } from '@roundkeeper/protocol';
  import { counted, mayInscribe, type Grave } from '@roundkeeper/rules/games/ld50';
  import { onDestroy, untrack } from 'svelte';
  import Field from '../../../ui/Field.svelte';
  import { toast } from '../../../ui/toast.svelte.ts';
  import Form from '../Form.svelte';
  import Markdown from '../../../ui/Markdown.svelte';
  import { useLd50 } from '../table.ts';

  let { grave, editable }: { grave: Grave; editable: boolean } = $props();

  const table = useLd50();
  /** It outlives the stone, which goes when anybody starts a new tale. */
  const epitaph = table.draft(`epitaph.${untrack(() => grave.id)}`, '');
  let carving = $state(epitaph.changed);

  function carved() {
    epitaph.clear();
    carving = false;
  }

  onDestroy(() => {
    if (editable && epitaph.value) toast('Your half-written epitaph is kept in the Graveyard.');
  });
</script>

<article class="stack" aria-label="The grave of {grave.name}">
  <Skull size={28} strokeWidth={1.5} />
  <p class="eyebrow">Here lies</p>
  <p class="heading">{grave.name}</p>
  <p class="prose"><i>{grave.epitaph}</i></p>
  <hr />
  <div class="muted cause"><Markdown text="Undone by: {grave.cause}" /></div>
  <p class="muted">
    <small>
      Overcame {counted(grave.overcome, 'obstacle')}, and fell in scene {grave.scene} of
      {grave.title}, on a die of {grave.die} at CTD {grave.ctd}.
    </small>
  </p>
  {#if editable && carving}
    <Form
      action="Carve it"
      send={() => table.send({ type: 'grave.inscribe', grave: grave.id, epitaph: epitaph.value })}
      ondone={carved}
    >
      <Field label="Epitaph">
        <input
          required
          maxlength={LIMITS.line}
          autocomplete="off"
          bind:value={epitaph.value}
          {@attach (input) => input.focus()}
        />
      </Field>
    </Form>
  {:else if editable && mayInscribe(table.viewer, grave) && !table.me?.muted}
    <button type="button" class="btn small" onclick={() => (carving = true)}>
      Write the epitaph
    </button>
  {/if}
</article>

<style>
  article {
    --gap: var(--space-2);

    flex: 0 1 18rem;
    align-items: center;
    padding: var(--space-5) var(--space-4) var(--space-4);
    border: 1px solid var(--line-strong);
    margin-bottom: 0.5rem;
    border-radius: 9rem 9rem 0.3rem 0.3rem;
    background: linear-gradient(160deg, light-dark(#ecebe8, #302f39), light-dark(#dcdad6, #1d1c24));
    box-shadow:
      inset 0 0 0 0.35rem light-dark(#fff6, #0003),
      0 0.5rem var(--accent-line);
    text-align: center;
    overflow-wrap: anywhere;
    animation: slide-up 700ms ease-out;
  }

  .heading {
    font-size: var(--text-xl);
  }

  hr {
    width: 3rem;
    border-color: var(--line-strong);
  }

  .cause {
    display: -webkit-box;
    font-size: var(--text-sm);
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>

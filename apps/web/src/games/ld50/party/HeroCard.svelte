<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { controls } from '@roundkeeper/rules';
  import {
    effectOf,
    isWound,
    leadOf,
    living,
    running,
    usesLeft,
    type Hero,
  } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { useLd50 } from '../table.ts';

  /** In a bigger party, only one's own heroes and the one in the scene lie open. */
  const MOST_HEROES_UNFOLDED = 4;

  let { hero, editable }: { hero: Hero; editable: boolean } = $props();

  const table = useLd50();
  const mine = $derived(editable && !hero.fallen && controls(table.viewer, hero));
  const inParty = $derived(running(table.view) !== undefined && living(table.view).length > 1);
  const leads = $derived(leadOf(table.view)?.id === hero.id);
  const crowded = $derived(Object.keys(table.view.characters).length > MOST_HEROES_UNFOLDED);
  const unfolded = $derived(!crowded || leads || hero.owner === table.viewer.seat);
  let editing = $state(false);
  const onclose = () => (editing = false);

  const treat = (aspect: string) =>
    table.send({ type: 'aspect.treat', character: hero.id, aspect });
</script>

<article aria-label={hero.name}>
  <details open={unfolded}>
    <summary class="row nowrap">
      <Portrait
        name={hero.name}
        src={table.pictureUrl(hero.portrait)}
        size={44}
        round
        faded={hero.fallen}
      />
      <span class="grow">
        <b class="heading">{hero.name}</b>
        {#if hero.fallen}
          <span class="chip bad">Fallen</span>
        {:else if inParty}
          {#if leads}<span class="chip accent">In the scene</span>{/if}
          {#if table.view.rules.separateCtd}<span class="chip bad">CTD {hero.ctd}</span>{/if}
        {/if}
        <small class="muted">{hero.description}</small>
      </span>
      <ChevronDown size={16} />
    </summary>

    <ul class="aspects">
      {#each hero.aspects as aspect (aspect.id)}
        {const harmful = $derived(isWound(aspect) || Number(aspect.modifier) < 0)}
        <li class="row nowrap">
          <span class="grow">{aspect.name}</span>
          <span class={['chip', harmful ? 'bad' : usesLeft(aspect) > 0 && 'accent']}>
            {usesLeft(aspect) === 0 ? 'used up today' : effectOf(aspect)}
          </span>
          {#if mine && isWound(aspect)}
            <button
              type="button"
              class="btn small"
              aria-label="Treat {aspect.name}"
              onclick={() => treat(aspect.id)}
            >
              Treat
            </button>
          {/if}
        </li>
      {/each}
    </ul>

    {#if mine}
      <div class="row deeds">
        <button type="button" class="btn small" onclick={() => (editing = true)}>
          Edit the hero<span class="sr-only">, {hero.name}</span>
        </button>
        {#if inParty && !leads}
          <button
            type="button"
            class="btn small"
            onclick={() => table.send({ type: 'scene.take', by: hero.id })}
          >
            Take the scene
          </button>
        {/if}
      </div>
    {/if}
  </details>
</article>

{#if editing}
  <Dialog title={hero.name} {onclose}>
    <Lazy load={() => import('./Sheet.svelte')}>
      {#snippet children(Sheet)}<Sheet {hero} />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  summary {
    --gap: var(--space-3);
  }

  summary > :global(svg:last-child) {
    color: var(--muted);
  }

  [open] > summary > :global(svg:last-child) {
    rotate: 180deg;
  }

  small {
    display: block;
    line-height: 1.2;
  }

  .aspects,
  .deeds {
    --gap: var(--space-2);

    margin-top: var(--space-2);
  }

  /* Over a stream, the cards must leave the video some room. */
  :global(.overlay) .aspects,
  :global(.overlay) summary > :global(svg:last-child) {
    display: none;
  }

  li > :is(.chip, .btn) {
    flex: none;
    max-width: 60%;
  }

  li {
    --gap: 0.1rem var(--space-2);

    padding-block: 0.3rem;
    border-bottom: 1px dotted var(--line-strong);
    font-size: var(--text-sm);
  }
</style>

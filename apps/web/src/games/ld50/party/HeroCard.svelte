<script lang="ts">
  import { controls } from '@roundkeeper/rules';
  import {
    effectOf,
    isWound,
    leadOf,
    living,
    running,
    usesLeft,
    type Hero,
  } from '@roundkeeper/rules/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import Portrait from '../../../ui/Portrait.svelte';
  import { useLd50 } from '../table.ts';

  let { hero, editable }: { hero: Hero; editable: boolean } = $props();

  const table = useLd50();
  const mine = $derived(editable && !hero.fallen && controls(table.viewer, hero));
  const inParty = $derived(running(table.view) !== undefined && living(table.view).length > 1);
  const leads = $derived(leadOf(table.view)?.id === hero.id);
  let editing = $state(false);
  const onclose = () => (editing = false);

  const treat = (aspect: string) =>
    table.send({ type: 'aspect.treat', character: hero.id, aspect });
</script>

<article class="stack" aria-label={hero.name}>
  <div class="row nowrap">
    <Portrait
      name={hero.name}
      src={table.pictureUrl(hero.portrait)}
      size={48}
      round
      faded={hero.fallen}
    />
    <div class="grow">
      <h4 class="heading">{hero.name}</h4>
      <p class="muted"><small>{hero.description}</small></p>
    </div>
  </div>

  <ul class="aspects">
    {#each hero.aspects as aspect (aspect.id)}
      {const harmful = $derived(isWound(aspect) || Number(aspect.modifier) < 0)}
      <li class="row spread">
        <span>{aspect.name}</span>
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

  <div class="row">
    {#if hero.fallen}
      <span class="chip bad">Fallen</span>
    {:else if inParty}
      {#if leads}<span class="chip accent">Their scene</span>{/if}
      {#if table.view.rules.separateCtd}<span class="chip bad">CTD {hero.ctd}</span>{/if}
    {/if}
    {#if mine}
      <button type="button" class="btn small" onclick={() => (editing = true)}>
        Edit aspects<span class="sr-only"> of {hero.name}</span>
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
    {/if}
  </div>
</article>

{#if editing}
  <Dialog title={hero.name} {onclose}>
    <Lazy load={() => import('./Sheet.svelte')}>
      {#snippet children(Sheet)}<Sheet {hero} />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  article {
    --gap: var(--space-2);
  }

  .nowrap {
    --gap: var(--space-3);
  }

  p {
    line-height: 1.2;
  }

  li {
    --gap: 0.1rem var(--space-2);

    padding-block: 0.3rem;
    border-bottom: 1px dotted var(--line-strong);
    font-size: var(--text-sm);
  }
</style>

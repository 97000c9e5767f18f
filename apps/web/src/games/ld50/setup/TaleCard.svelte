<script lang="ts">
  import { effectOf, type Tale } from '@roundkeeper/rules/games/ld50';
  import Portrait from '../../../ui/Portrait.svelte';

  interface Props {
    tale: Tale;
    /** Shows the story as well as its hero. */
    whole?: boolean;
    /** Leaves the hero out, since another is to take their place. */
    heroless?: boolean;
    onclick: () => void;
  }

  let { tale, whole = false, heroless = false, onclick }: Props = $props();
  const { hero } = $derived(tale);
</script>

<button type="button" class="card leaf stack" {onclick}>
  {#if whole}
    <span class="heading">{tale.title}</span>
    <small class="muted">{tale.setting}</small>
  {/if}
  {#if !heroless}<span class="row nowrap">
      <Portrait name={hero.name} size={40} round />
      <small class="grow"><b>{hero.name}</b>, {hero.description}</small>
    </span>{/if}
  {#if !whole}
    <small class="muted">
      {hero.aspects.map((aspect) => `${aspect.name} (${effectOf(aspect)})`).join(' · ')}
    </small>
  {/if}
</button>

<style>
  button.card {
    --gap: var(--space-2);

    padding: var(--space-4);
  }

  .heading {
    color: var(--accent);
    font-size: var(--text-lg);
  }
</style>

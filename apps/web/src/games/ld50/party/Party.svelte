<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { levelIn, pairName, signed, type Story } from '@roundkeeper/rules/games/ld50';
  import Dialog from '../../../ui/Dialog.svelte';
  import Hint from '../../../ui/Hint.svelte';
  import Lazy from '../../../ui/Lazy.svelte';
  import { useLd50 } from '../table.ts';
  import HeroCard from './HeroCard.svelte';

  let { story, editable = false }: { story: Story; editable?: boolean } = $props();

  const table = useLd50();
  const heroes = $derived(Object.values(table.view.characters));
  let recruiting = $state(false);
  const onclose = () => (recruiting = false);
</script>

<section class="card stack" aria-label="The party">
  <div class="row nowrap">
    <h3>{heroes.length === 1 ? 'The hero' : 'The party'}</h3>
    <Hint about="Aspects">
      An aspect is anything true of a hero that could help or hinder: a talent, a fear, a tool, a
      wound. Tick it on a roll where it applies. One marked ½ DC is worth half the resistance.
    </Hint>
  </div>
  <div class="grid">
    {#each heroes as hero (hero.id)}<HeroCard {hero} {editable} />{/each}
  </div>

  {#if story.training.length > 0}
    <h4 class="eyebrow">Training</h4>
    <ul class="row">
      {#each story.training as pair, index (index)}
        <li class="chip accent">
          {pairName(pair)}
          {signed(levelIn(story.training, pair, table.view.rules))}
        </li>
      {/each}
    </ul>
  {/if}
  {#if editable && !story.ending}
    <button type="button" class="btn small ghost" onclick={() => (recruiting = true)}>
      <UserPlus /> Add a hero
    </button>
  {/if}
</section>

{#if recruiting}
  <Dialog title="Add a hero" wide {onclose}>
    <Lazy load={() => import('../setup/JoinParty.svelte')}>
      {#snippet children(JoinParty)}<JoinParty ondone={onclose} />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  .grid {
    --repeat: auto-fit;
    --gap: var(--space-3) var(--space-5);
  }

  section {
    overflow-wrap: anywhere;
  }
</style>

<!-- @component The party's stash, and what each character carries. -->
<script lang="ts">
  import Vault from '@lucide/svelte/icons/vault';
  import { stacksOf } from '@roundkeeper/rules/campaign';
  import CharacterPortrait from '../table/CharacterPortrait.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Pack from './Pack.svelte';
  import { partyAt, useCampaign } from './table.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useCampaign();

  // A program can hand something to a foe, which must not drop out of sight.
  const holders = $derived(
    [...new Set([...partyAt(table), ...Object.values(table.view.characters)])].filter(
      ({ id }) => stacksOf(table.view, id).length > 0,
    ),
  );
</script>

<Dialog title="Loot" {onclose}>
  <section class="stack" aria-label="The party stash">
    <h3 class="row nowrap"><Vault /> The party stash</h3>
    <Pack holder={null} />
    {#if stacksOf(table.view, null).length === 0}<p class="muted">It is empty.</p>{/if}
  </section>
  {#each holders as character (character.id)}
    <section class="stack" aria-label="{character.name} carries">
      <h3 class="row nowrap">
        <CharacterPortrait of={character} size={28} />
        <span class="truncate">{character.name}</span>
      </h3>
      <Pack holder={character.id} />
    </section>
  {/each}
</Dialog>

<style>
  section {
    --gap: var(--space-2);
  }

  h3 > :global(svg) {
    width: 28px;
    height: 24px;
    color: var(--accent);
  }
</style>

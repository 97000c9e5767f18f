<!-- @component A button that shows the sheet which somebody is asked to agree to. -->
<script lang="ts">
  import type { SeenFighter } from '@roundkeeper/rules/games/aym';
  import Dialog from '../../../ui/Dialog.svelte';
  import Lazy from '../../../ui/Lazy.svelte';

  interface Props {
    fighter: SeenFighter;
    label?: string;
    /** The words on the button that agrees. */
    action: string;
    onagree: () => void;
  }

  let { fighter, label = 'Read it', action, onagree }: Props = $props();

  let isOpen = $state(false);
</script>

{#if fighter.sheet}
  {const sheet = $derived(fighter.sheet)}
  <button type="button" class="btn small" onclick={() => (isOpen = true)}>
    <span class="truncate">{label}</span>
  </button>
  {#if isOpen}
    <Dialog title={fighter.name} onclose={() => (isOpen = false)}>
      <Lazy load={() => import('../sheet/SheetSummary.svelte')}>
        {#snippet children(SheetSummary)}<SheetSummary {sheet} hidesHp={false} />{/snippet}
      </Lazy>
      {#snippet footer()}
        <button type="button" class="btn primary" onclick={onagree}>{action}</button>
      {/snippet}
    </Dialog>
  {/if}
{/if}

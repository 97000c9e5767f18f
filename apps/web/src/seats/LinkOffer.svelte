<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Banner from '../table/Banner.svelte';
  import { useTable } from '../table/context.ts';
  import { endLinkOffer } from './link-offers.ts';

  const table = useTable();
  let answered = $state(false);

  function end() {
    endLinkOffer(table.api.id);
    answered = true;
  }

  function show() {
    table.panel = 'link';
    end();
  }
</script>

{#if !answered}
  <Banner tone="info" icon={KeyRound} title="Only this browser has the key to your seat.">
    <button type="button" class="btn small" onclick={show}>Keep my link</button>
    <button type="button" class="btn small ghost" onclick={end}>No thanks</button>
  </Banner>
{/if}

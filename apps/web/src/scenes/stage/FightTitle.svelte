<!-- @component The name and the picture that a fight has taken from its scene. -->
<script lang="ts">
  import type { SeenFight } from '@roundkeeper/rules/encounter';
  import Backdrop from './Backdrop.svelte';

  let { fight }: { fight: SeenFight | null } = $props();
</script>

{#if fight?.title}
  <Backdrop title={fight.title} picture={fight.picture} low>
    <p class="heading truncate">{fight.title}</p>
  </Backdrop>
{/if}

<style>
  @container (width >= 44rem) {
    p {
      padding-block: var(--space-2);
      font-size: var(--text-lg);
    }
  }
</style>

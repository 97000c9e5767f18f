<!-- @component Asks the host what is to become of the links that a restore has brought back. -->
<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import Banner from '../table/Banner.svelte';
  import { useTable } from '../table/context.ts';
  import RenewLinks from './RenewLinks.svelte';

  const table = useTable();
  let renewing = $state(false);
</script>

<Banner
  tone="warn"
  icon={ArchiveRestore}
  title="Restored from a backup."
  text="Seats and links that were removed since then work again."
>
  <button type="button" class="btn small primary" onclick={() => (renewing = true)}>
    Renew the links
  </button>
  <button type="button" class="btn small" onclick={() => table.send({ type: 'links.keep' })}>
    Keep them
  </button>
</Banner>

{#if renewing}<RenewLinks onclose={() => (renewing = false)} />{/if}

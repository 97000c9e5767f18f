<!-- @component One's own seat link, to put somewhere safer than a browser. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { keyLink } from '../app/links.ts';
  import { useTable } from '../table/context.ts';
  import CopyLink from '../ui/CopyLink.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from '../ui/files.ts';

  let { onclose }: { onclose: () => void } = $props();

  const table = useTable();
  const link = keyLink(location.origin, table.api.id, table.api.token);

  function download() {
    const { name } = table.settings;
    saveFile(`${name} seat link.txt`, `${table.me?.name} at ${name}\n${link}\n`, 'text/plain');
  }
</script>

<Dialog title="Your link" {onclose}>
  <p>
    This opens your seat in any browser. Keep it in your notes or password manager, and show it to
    nobody: whoever has it can play as {table.me?.name}.
  </p>
  <CopyLink label="Seat link" {link} qr={false} />
  <button type="button" class="btn" onclick={download}><Download />Save it as a file</button>
  <p class="muted">If this server’s address changes, paste the link on its home page.</p>
</Dialog>

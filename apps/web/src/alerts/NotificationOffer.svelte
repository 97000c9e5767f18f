<!-- @component Asks to notify a player, once they have a reason to want it. -->
<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import { notificationsOffered } from '../app/preferences.ts';
  import Banner from '../table/Banner.svelte';
  import { useTable } from '../table/context.ts';
  import { attempt, toast } from '../ui/toast.svelte.ts';
  import { turnOnNotifications } from './push.ts';

  const { api } = useTable();

  function accept() {
    notificationsOffered.value = true;
    void attempt(() => turnOnNotifications(api));
  }

  function decline() {
    notificationsOffered.value = true;
    toast('You can turn notifications on in Settings.');
  }
</script>

<Banner
  tone="info"
  icon={BellRing}
  title="Hear when it is your turn?"
  text="Even with this page closed."
>
  <button type="button" class="btn small" onclick={accept}>Notify me</button>
  <button type="button" class="btn small ghost" onclick={decline}>No thanks</button>
</Banner>

<script lang="ts">
  import { notifications, notificationsOffered } from '../app/preferences.ts';
  import { useTable } from '../table/context.ts';
  import { attempt } from '../ui/toast.svelte.ts';
  import Toggle from '../ui/Toggle.svelte';
  import { canNotify } from './notify.ts';
  import { turnOffNotifications, turnOnNotifications } from './push.ts';

  const { api } = useTable();
  // Only Safari on an iPhone or iPad has this, and it notifies only for a page that is installed.
  const mustInstall = isSecureContext && 'standalone' in navigator && !navigator.standalone;

  function set(on: boolean) {
    notificationsOffered.value = true;
    void attempt(() => (on ? turnOnNotifications(api) : turnOffNotifications()));
  }
</script>

{#if canNotify}
  <Toggle
    label="Notify me when it is my turn"
    help="Also of a question, a vote or a whisper, at all your tables, even with the page closed."
    checked={notifications.value}
    onchange={set}
  />
{:else if mustInstall}
  <small class="muted">
    To be notified of your turn, tap Share and Add to Home Screen. Then paste your seat’s link
    there.
  </small>
{/if}

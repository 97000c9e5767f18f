<!-- @component Turns every `callToAct` into the page's title, a chime and a notification. -->
<script lang="ts">
  import { PlayerConnection, type SessionApi } from '@roundkeeper/client';
  import { untrack } from 'svelte';
  import { seatPath } from '../app/links.ts';
  import { notifications, sound } from '../app/preferences.ts';
  import { useTable } from '../table/context.ts';
  import { chime } from './chime.ts';
  import { watchLooking } from './looking.ts';
  import { clearNotifications, mayNotify, notify } from './notify.ts';
  import { missed } from './offer.svelte.ts';

  const table = useTable();
  const { call } = $derived(table);
  const path = $derived(seatPath(table.api.id, table.viewer.seat ?? ''));

  function alert(words: string) {
    const away = !document.hasFocus();
    const alone = Object.keys(table.seats).length === 1;

    if (sound.value && (away || !alone)) chime();
    if (notifications.value && away) void notify({ title: words, body: table.settings.name, path });
    if (document.hidden) missed.call = true;
  }

  function renewSubscription(api: SessionApi) {
    if (!notifications.value) return;
    // The browser's own settings can take the permission back.
    if (!mayNotify()) return void (notifications.value = false);
    // If this fails, the subscription of an earlier visit stands.
    import('./push.ts').then(({ subscribe }) => subscribe(api)).catch(() => {});
  }

  $effect(() => {
    const words = call;
    if (words) untrack(() => alert(words));
  });

  $effect(() => {
    const { connection, api } = table;
    if (!(connection instanceof PlayerConnection)) return undefined;

    untrack(() => renewSubscription(api));
    return watchLooking((isLooking) => {
      connection.look(isLooking);
      if (isLooking) void clearNotifications(untrack(() => path));
    });
  });
</script>

<svelte:head>
  <title>{call ? `● ${call} · ` : ''}{table.settings.name} · Roundkeeper</title>
</svelte:head>

<p class="sr-only" aria-live="polite">{call}</p>

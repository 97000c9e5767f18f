<!-- @component Turns every `callToAct` into the page's title, a chime and a notification. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { notifications, sound } from '../app/preferences.ts';
  import { useTable } from '../table/context.ts';
  import { chime } from './chime.ts';
  import { notify } from './notify.ts';

  const table = useTable();
  const { call } = $derived(table);

  function alert(words: string) {
    const away = !document.hasFocus();
    const alone = Object.keys(table.seats).length === 1;

    if (sound.value && (away || !alone)) chime();
    if (notifications.value && away) void notify(words, table.settings.name);
  }

  $effect(() => {
    const words = call;
    if (words) untrack(() => alert(words));
  });
</script>

<svelte:head>
  <title>{call ? `● ${call} · ` : ''}{table.settings.name} · Roundkeeper</title>
</svelte:head>

<p class="sr-only" aria-live="polite">{call}</p>

<!-- @component A wait for a table, with a way out: an app on a home screen has no Back button. -->
<script lang="ts">
  import Loading from '../ui/Loading.svelte';
  import OfflineNotice from './OfflineNotice.svelte';

  let { text }: { text: string } = $props();
</script>

<main>
  <h1 class="sr-only">Opening the table</h1>
  <OfflineNotice />
  <Loading {text} />
  <a class="btn ghost" href="/">Cancel</a>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 100dvh;
    padding: var(--space-4);
  }

  /* Most waits are over before it would show. */
  a {
    animation: appear 0s 1s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
